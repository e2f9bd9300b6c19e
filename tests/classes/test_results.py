"""Whatever a teacher and her pupils do, the results are what a clerk with a notebook would have."""

import csv
import io
from collections import Counter, defaultdict
from contextlib import suppress
from functools import partial
from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from tercet.cards.dice import Dice
from tercet.classes import messages as m
from tercet.classes.registry import Classes
from tercet.classes.results import results
from tercet.classes.spreadsheets import csv_file
from tercet.classes.teacher_commands import obey
from tercet.games import commands as c
from tercet.games.commands import RefusalError
from tercet.games.files import load_game
from tercet.games.ways.scored.moves import Call
from tercet.rooms.clock import Clock
from tercet.rooms.registry import Rooms
from tercet.server.app import live_runtime
from tests.rooms.memory_store import MemoryStore

GAME = load_game("set81")
DEEDS = {"claim": 8, "miss": 3, "move": 6, "join": 2, "start": 3, "rename": 2}
DEEDS |= dict.fromkeys(("tablet", "remove", "end", "reshuffle", "option"), 1)


def failing(cards):
    digits = zip(GAME.deck.features, zip(*cards, strict=True), strict=True)
    return [feature.name for feature, values in digits if len(set(values)) == 2]


class Notebook:
    """It knows only the overview's seating and the claims that were made."""

    def __init__(self):
        self.names, self.members = {}, set()
        self.groups, self.figures = {}, defaultdict(Counter)  # Both by round and pupil.

    def look(self, overview):
        self.members = {pupil.id for group in overview.groups for pupil in group.players}
        for group in overview.groups:
            for pupil in group.players:
                self.names[pupil.id] = pupil.name
                if group.phase == "playing":
                    self.groups[overview.round, pupil.id] = group.number

    def rows(self):
        return sorted(
            (round, id, group, self.names[id], id not in self.members, self.figures[round, id])
            for (round, id), group in self.groups.items()
        )


def rows(lesson):
    return sorted(
        (round.number, p.id, group.number, p.name, p.removed, figures(p))
        for round in lesson.rounds
        for group in round.groups
        for p in group.pupils
    )


def figures(pupil):
    missed = {each.feature: each.count for each in pupil.missed}
    return Counter(score=pupil.score, found=pupil.found, wrong=pupil.wrong, **missed)


async def claim(live, pupil, right, notebook):
    room = await live.room(pupil.group)
    [seat] = [n for n, p in enumerate(room.state.players) if p.token_hash == pupil.seat_hash]
    for cards in combinations(room.state.cards, 3):
        if bool(failing(cards)) != right:
            if room.state.calls_first:
                await room.in_turn(partial(room.apply, seat, Call()))
            await room.in_turn(partial(room.apply, seat, c.Claim(cards)))
            noted = notebook.figures[live.plan.round, pupil.id]
            noted.update({"score": 1, "found": 1} if right else {"score": -1, "wrong": 1})
            noted.update(failing(cards))
            return


async def do(deed, live, chance, notebook):
    if deed == "tablet":
        return await live.admit(m.NewPupil(names=["Sam", ""]))
    if deed == "join" or not live.plan.pupils:
        return await live.admit(m.NewPupil("Sam"))
    pupil = chance.choice(live.plan.pupils)
    if deed in ("claim", "miss"):
        return await claim(live, pupil, deed == "claim", notebook)
    commands = {
        "move": m.Move(pupil.id, chance.choice([None, *live.plan.rooms])),
        "rename": m.Rename(pupil.id, chance.choice(["Ann", "Bo", "Sam"])),
        "remove": m.Remove(pupil.id),
        "start": m.Start(),
        "end": m.End(),
        "reshuffle": m.Reshuffle(chance.randint(1, 3)),
        "option": m.ChangeGame(options={"hints": chance.random() < 0.5}),
    }
    return await obey(live, commands[deed])


@pytest.mark.parametrize("seed", range(12))
async def test_results_belong_to_the_pupils(seed):
    chance, notebook, clock, store = Random(seed), Notebook(), Clock(), MemoryStore()
    runtime = replace(live_runtime(store), clock=clock, dice=lambda: Dice(chance.getrandbits(32)))
    classes = Classes(rooms := Rooms(runtime))
    options = replace(GAME.options, penalty="minus-one")
    code = (await classes.open(GAME, options, 1 + seed % 3, same_deal=seed % 2 == 0)).code
    live = await classes.find(code)
    deeds = ["join"] * 4 + ["start"] + chance.choices([*DEEDS], DEEDS.values(), k=80)
    for second, deed in enumerate(deeds):
        clock.wall = lambda second=second: second
        with suppress(RefusalError):
            await do(deed, live, chance, notebook)
        notebook.look(overview := await live.overview(ranked=True))
        lesson = results(code, live.plan, await live.logs())
        assert rows(lesson) == notebook.rows(), deeds[: second + 1]
        if overview.phase == "playing":
            assert {each.name: each.score for each in overview.ranking} == {
                name: noted["score"]
                for round, _id, _group, name, removed, noted in notebook.rows()
                if round == overview.round and not removed
            }
    for round in lesson.rounds:
        assert len({group.number for group in round.groups}) == len(round.groups)
        assert all(g.players == [pupil.name for pupil in g.pupils] for g in round.groups)
    sheet = csv.DictReader(io.StringIO(csv_file(lesson).decode("utf-8-sig")))
    assert sorted(
        (int(row["Round"]), row["Pupil"], int(row["Score"]), int(row.get("Mistakes: shape", 0)))
        for row in sheet
        if row["Pupil"]
    ) == sorted(
        (round, name + " (removed)" * removed, noted["score"], noted["shape"])
        for round, _id, _group, name, removed, noted in notebook.rows()
    )
    restarted = await Classes(Rooms(runtime)).find(code)
    assert restarted.plan == live.plan
    assert results(code, restarted.plan, await restarted.logs()) == lesson
    for room in rooms.held.values():
        room.close()
