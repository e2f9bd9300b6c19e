"""Whatever a teacher and her pupils do, the groups stay sound and the plan reads back."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tercet.cards.dice import Dice
from tercet.classes import seating
from tercet.classes.plan import Plan, read_plan, write_entry
from tercet.games.commands import RefusalError
from tercet.games.files import load_game

GAME = load_game("trios")
ROOMS = tuple(map(str, range(8)))
DEEDS = ("join", "join", "join", "tablet", "move", "remove", "rename", "reshuffle", "start")


def after(plan, deed, n):
    token = str(plan.joined)
    match deed:
        case "join":
            return seating.admit(plan, token, "Sam")
        case "tablet":
            return seating.admit_tablet(plan, token, [""] * (n % 6 + 1))
        case "move":
            return seating.move(plan, n, ROOMS[n % 3] if n % 4 else None)
        case "remove":
            return seating.remove(plan, n)
        case "rename":
            return seating.rename(plan, n, "sam")
        case "reshuffle":
            return seating.reshuffle(plan, n % 6 + 1, Dice(n))
    return replace(seating.even_out(plan), round=plan.round + 1)


@settings(max_examples=60)
@given(
    st.integers(1, 6),
    st.lists(st.tuples(st.sampled_from(DEEDS), st.integers(0, 20)), min_size=20, max_size=60),
)
def test_groups_stay_sound(size, deeds):
    game = {"game": GAME, "games": (GAME,), "options": GAME.options, "rooms": ROOMS}
    plan = Plan(teacher_hash="", opened=0, group_size=size, same_deal=True, **game)
    log = [write_entry(None, plan)]
    for deed, n in deeds:
        before = plan
        with suppress(RefusalError):
            plan = after(plan, deed, n)
        log.append(write_entry(before, plan))
        assert len({pupil.name.casefold() for pupil in plan.pupils}) == len(plan.pupils)
        for pupils in plan.groups().values():
            assert len(pupils) <= 6
            assert len({pupil.device if pupil.shared else "" for pupil in pupils}) == 1
        if deed == "start":
            assert {p for p in before.pupils if p.placed or p.shared} <= set(plan.pupils)
            sizes = [
                len(pupils)
                for pupils in plan.groups().values()
                if not any(pupil.placed or pupil.shared for pupil in pupils)
            ]
            assert max(sizes, default=0) - min(sizes, default=0) <= 1
    assert read_plan(log) == plan
