"""What holds for every game, built in or generated, however it is played."""

import re

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tercet.cards.dice import Dice
from tercet.games import commands as c
from tercet.games.files import builtin_ids, load_game, parse_game
from tercet.games.log.checking import checked_replay
from tercet.games.log.records import read_steps, write_step
from tercet.games.rules import deadline
from tercet.games.views.room import view
from tercet.games.ways.circle.moves import Back, Judge, Next, Pass, Propose
from tercet.games.ways.scored.moves import Call, Hint, More
from tercet.games.ways.scored.review import review
from tests.games.playing import Room
from tests.games.records import played, record, states_of
from tests.games.strategies import game_files

OPTIONS = {
    "penalty": ["give-back", "minus-one", "lockout", "none"],
    "call": ["pick", "pick", "first"],
    "shuffle": [False, False, True],
    "even": [False, True],
    "goal": [3, 10],
    "seconds": [0, 0, 30],
    "judge": ["group", "screen"],
    "circuits": [1, 2, 9],
    "countdown": [0, 0, 2],
    **{name: [True, False] for name in ("hints", "hide_scores", "auto_deal", "intro", "late_join")},
}


def claiming(table, dice):
    call, claims = table.call, table.claims()
    seat = call.seat if call else dice.choice(table.players.people)
    if not claims:
        return seat, More()
    cards = tuple(dice.shuffled(dice.choice(claims)))
    return seat, Call() if table.calls_first and not call else c.Claim(cards)


def proposing(table, dice):
    seat = dice.choice(table.players.people)
    if table.intro or table.proposal:
        return seat, Next() if table.intro else Judge(dice.random() < 0.7)
    if table.turn is None:
        return seat, c.Tick()
    cards = tuple(dice.shuffled(dice.choice(table.claims())))
    checks = table.game.kind.judge(table.game.deck, cards).checks
    return table.turn, Propose(cards, {check.feature: check.result for check in checks})


SENSIBLE = {"circle": proposing, "race": claiming, "hunt": claiming, "sprint": claiming}


def resuming(table, dice):
    return dice.choice(table.players.people), c.Pause(on=False)


def anything(table, dice):
    seats = range(len(table.players))
    pool = dice.choice([table.cards, [*table.cards, *table.reusable], table.game.deck.cards])
    cards = tuple(dice.shuffled(pool)[: table.game.kind.size])
    checks = {f.name: dice.choice(["same", "different", "mixed"]) for f in table.game.deck.features}
    on = dice.random() < 0.7
    return dice.choice(seats), dice.choice(
        [
            *[c.Claim(cards), c.Claim(cards), Propose(cards, checks), More(on), Call()],
            *[Pass(), Judge(on), Next(), c.Skip(), Hint(), c.Pause(on), c.Lock(on)],
            *[c.Attend(tuple(s for s in seats if dice.random() < 0.8)), c.Sit("Late", "hash")],
            dice.choice([Back(), Next(1), Pass(1), c.Attend((0,), expected=tuple(seats))]),
            dice.choice([c.GiveUp(on), c.Lobby(), c.Tick(), c.Remove(len(seats) - 1), c.AddBot()]),
        ]
    )


def check_step(before, room, order, dice):
    table = room.state
    shown = msgspec.json.encode(view(table)).decode()
    # A completing card is worked out from cards in view, so it may be any card.
    named = re.findall(r'"(\d+)"', re.sub(r'"completing":\[.*?\]', "", shown))
    endless = table.game.way.traits.endless  # Its deck holds the cards that were taken, too.
    lifted = [
        card for s in room.steps for event in s.events for card in getattr(event, "lifted", ())
    ]
    assert not set(named) & {*table.undealt, *table.cards} - {*table.face_up, *lifted}
    assert view(replace(table, undealt=tuple(dice.shuffled(table.undealt)))) == view(table)
    assert "hash" not in shown
    assert table.ended or '"key"' not in shown
    assert sorted([*table.cards, *table.undealt, *(() if endless else lifted)]) == sorted(order)
    moved = [
        card
        for place, card in enumerate(before.places)
        if card and card in table.places and table.places.index(card) != place
    ]
    assert table.options.shuffle or len(moved) <= (
        3 if len(before.places) > table.options.table else 0
    )
    assert deadline(table) is None or deadline(table) > table.clock


def snapshot_of(state):
    """Text, because a frozen state still holds dictionaries that could be changed in place."""
    return repr(msgspec.structs.replace(state, game=None))


def play(game, seed, sensible=None):
    """`sensible` gives a seat and a move that brings the end nearer."""
    dice, room = Dice(seed), Room(game, players=0)
    sensible, offered = sensible or SENSIBLE[room.game.play], room.game.way.options
    options = {name: dice.choice(values) for name, values in OPTIONS.items() if name in offered}
    room = Room(game, players=1 + dice.below(4), **options).start(seed)
    order = (*room.state.cards, *room.state.undealt)
    for _ in range(3000):
        if room.state.ended:
            break
        before, snapshot = room.state, snapshot_of(room.state)
        room.now += 2 * dice.random()
        choose = anything if dice.random() < 0.4 else resuming if before.paused else sensible
        try:
            step = room.do(*choose(before, dice))
        except c.RefusalError as refusal:
            step, message = None, str(refusal)
            assert not set(re.findall(r"\d+", message)) & set(before.undealt)
        if step:
            assert room.state.seq == before.seq + 1
            check_step(before, room, order, dice)
        else:
            assert snapshot_of(room.state) == snapshot
        assert snapshot_of(before) == snapshot, "the rules changed a state in place"
    assert room.state.ended
    steps = read_steps([write_step(step) for step in room.steps])
    assert list(checked_replay([write_step(step) for step in steps]))[-1] == room.state
    assert [(last.round, last.phase) for last in played(steps)] == [(1, "over")]
    assert record(steps[:-1], 1).keys() == {"version", "game", "options", "players", "phase"}
    assert "hash" not in str(record(steps, 1))
    if room.game.way.traits.scored:
        moves = review(states_of(steps, 1)).moves
        taken = [move.sets[0].cards for move in moves if move.taken is not None]
        assert list(map(set, taken)) == [set(t.cards) for t in room.state.taken]


@pytest.mark.parametrize("game", builtin_ids())
def test_every_built_in_game(game):
    """Short games are played more often. Each has seeds, and so options, that the others lack."""
    for number in range(12 if len(load_game(game).deck.cards) <= 27 else 5):
        play(game, f"{game} {number}")


@settings(max_examples=40)
@given(text=game_files(), seed=st.integers())
def test_every_generated_game(text, seed):
    play(parse_game(text, "generated"), seed)
