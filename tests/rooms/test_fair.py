"""Fair races: credit, holds and the order of deciding."""

import pytest

from tercet.rooms.fair import hold
from tests.rooms.offline import sets_on


@pytest.mark.parametrize(
    ("own", "other", "held"),
    [(0.02, 0.2, 0.18), (0.05, 0.9, 0.2), (0.3, 0.9, 0), (None, 0.1, 0.1), (0.1, None, 0)],
)
def test_credit_is_a_measured_delay_capped_at_250_ms(own, other, held):
    assert hold(own, [own, other]) == pytest.approx(held)


async def race(offline, arrivals, **options):
    """Over links of 20 and 200 ms, (seat, seconds, which set) claims, or calls, arrive."""
    players = await offline.race("set81", **options)
    while len(sets := disjoint(players[0].view)) < 2:
        for player in players:
            await player.send("more")
    players[0].delay, players[1].delay = 0.02, 0.2
    began = offline.clock.now()
    for seat, seconds, which in arrivals:
        await offline.clock.advance(began + seconds - offline.clock.now())
        players[seat].post("call" if options.get("call") == "first" else "claim", cards=sets[which])
    await offline.clock.advance(1)
    return players


def disjoint(view):
    sets = sets_on(view)
    return sets[:1] + [cards for cards in sets if not set(cards) & set(sets[0])]


async def test_the_first_to_react_wins_and_the_loser_is_told_how_close_it_was(offline):
    ann, bo = await race(offline, [(0, 0.07, 0), (1, 0.2, 0)], penalty="minus-one")
    (lost,) = ann.all("refused")
    assert (lost["reason"], lost["margin_ms"], bo.scores) == ("too-late", 50, [0, 1])
    assert lost["message"].endswith(". You were 0.05 seconds behind.")


async def test_calls_are_raced_as_claims_are(offline):
    ann, _ = await race(offline, [(0, 0.07, 0), (1, 0.2, 0)], call="first")
    (lost,) = ann.all("refused")
    assert (lost["reason"], lost["margin_ms"]) == ("called", 50)


async def test_a_fast_link_that_reacts_first_still_wins(offline):
    _, bo = await race(offline, [(0, 0.02, 0), (1, 0.25, 0)])
    assert bo.scores == [1, 0]


async def test_with_the_rule_off_the_first_to_arrive_wins(offline):
    _, bo = await race(offline, [(0, 0.07, 0), (1, 0.2, 0)], fair=False)
    assert bo.scores == [1, 0]


async def test_claims_on_disjoint_cards_both_score(offline):
    _, bo = await race(offline, [(0, 0, 0), (1, 0, 1)])
    assert bo.scores == [1, 1]


async def test_a_watchers_slow_link_holds_nobody_up(offline):
    ann, bo = await offline.race()
    ann.delay, bo.delay, (await offline.watch()).delay = 0.01, 0.01, 0.25
    await ann.claim()
    assert bo.scores == [1, 0]


async def test_a_claim_never_overtakes_the_same_players_last(offline):
    ann, bo = await race(offline, [])
    tab = await offline.join(token=ann.token)
    tab.delay = 0.2  # So its claim would not be held at all.
    first, second = disjoint(ann.view)[:2]
    ann.post("claim", cards=first)
    tab.post("claim", cards=second)
    await offline.clock.advance(1)
    assert [view["last"] for view in bo.all("view") if view["last"]] == [first, second]


async def test_a_repeat_in_a_hunt_is_behind_that_set_and_no_other(offline):
    ann, bo = await offline.race("hunt", sets=14)
    old, *others = sets_on(ann.view)
    new = next(cards for cards in others if set(cards) & set(old))
    await ann.send("claim", cards=old)
    await offline.clock.advance(2.1)
    await ann.send("claim", cards=new)
    refusals = [await bo.send("claim", cards=cards) for cards in (old, new[::-1])]
    assert [(refused["reason"], "margin_ms" in refused) for refused in refusals] == [
        ("already-found", False),
        ("already-found", True),
    ]
