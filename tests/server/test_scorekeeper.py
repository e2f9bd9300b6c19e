"""A game with real cards is added up by a room's own rules."""

import json
from pathlib import Path

import msgspec
import pytest

from tercet import board
from tercet.cards.dice import Dice
from tercet.errors import TercetError
from tercet.games.moves import Note
from tercet.paper.codes import write_kit_code
from tercet.scorekeeper import Scoresheet, standing
from tests.server.conftest import GAMES

NINE = GAMES["trios"].deck.cards


def noted(game, *notes, names=("Ann", "Ben"), code="", wins=(), **options):
    return standing(Scoresheet(game, code, names, wins, options, (Note("start"), *notes)), GAMES)


def scores(view):
    return [player.score for player in view.players]


def said(type, *numbers, at=0):
    return Note(type, at, cards=tuple(NINE[number - 1] for number in numbers))


@pytest.mark.parametrize(
    ("penalty", "left", "news"),
    [
        ("give-back", [0, 0], "Ben waits five seconds."),
        ("minus-one", [0, -1], "Ben loses a point."),
        ("lockout", [1, 0], "Ben waits five seconds."),
        ("none", [1, 0], "It costs Ben nothing."),
    ],
)
def test_a_wrong_call_costs_what_was_agreed(penalty, left, news):
    view = noted("set81", Note("taken"), Note("wrong"), Note("wrong", seat=1), penalty=penalty).view
    assert (scores(view), view.news) == (left, news)


def test_most_sets_wins_and_equal_counts_are_a_draw():
    won = noted("set27", Note("taken", seat=1), Note("end")).view
    assert (won.result, won.winners, len(won.questions)) == ("Ben wins with 1 set.", (1,), 3)
    drawn = noted("set27", Note("taken"), Note("taken", seat=1), Note("end")).view
    assert drawn.result == "It is a draw: Ann and Ben have 1 set each."


def test_keeping_it_close_rests_whoever_is_ahead_and_gives_a_head_start_after_lost_games():
    run = [Note("taken", at) for at in (10, 20, 30, 40)]
    assert noted("set81", *run).view.news == "Ann found a set."
    view = noted("set81", *run, even=True).view
    assert view.news == "Ann found a set. Ann rests for 10 seconds."
    assert view.players[0].rest_until == 50
    view = noted("set81", wins=(3, 0), even=True).view
    assert view.news == "A head start for Ben."
    assert scores(view)[1] > scores(view)[0] == 0


def test_where_each_card_is_a_point_the_last_claim_is_given_back_whole():
    taken = Note("taken", size=3), Note("taken", size=5)
    assert scores(noted("projective", *taken).view) == [8, 0]
    assert scores(noted("projective", *taken, Note("wrong")).view) == [3, 0]


@pytest.mark.parametrize("id", [id for id, game in GAMES.items() if game.way.traits.scored])
def test_every_scored_game_can_be_kept_to_its_end(id):
    assert scores(noted(id, Note("taken")).view)[0] > 0
    assert noted(id, Note("taken"), Note("end")).view.winners == (0,)


def test_a_sprint_ends_at_its_goal():
    assert noted("sprint", *[Note("taken")] * 2, goal=3).view.phase == "playing"
    view = noted("sprint", *[Note("taken", seat=1)] * 3, goal=3).view
    assert (view.why, view.winners) == ("goal", (1,))


def test_the_recorder_takes_the_groups_word_and_gives_the_key_only_at_the_end():
    turns = said("agreed", 4, 2, 1), said("declined", 1, 4, 7), said("agreed", 1, 2, 4)
    view = noted("trios", *turns).view
    assert (view.found, view.turn, view.circuit, view.verdict) == ([[1, 2, 4]], 1, 2, None)
    assert not {"key", "comparison"} & msgspec.to_builtins(view).keys()
    view = noted("trios", *turns, Note("pass")).view
    statuses = {tuple(each.numbers): each.status for each in view.comparison}
    assert (view.why, len(view.key)) == ("circuits", 12)
    assert (statuses[1, 2, 4], statuses[1, 4, 7]) == ("wrongly-accepted", "wrongly-declined")


def test_the_turn_under_way_when_time_runs_out_is_recorded():
    assert noted("trios", said("agreed", 1, 2, 3, at=599)).view.phase == "playing"
    view = noted("trios", said("agreed", 1, 2, 3, at=600)).view
    assert (view.why, view.found) == ("time", [[1, 2, 3]])


def test_a_kits_code_gives_its_cards_and_its_key():
    game = GAMES["trios"].way.with_new_cards(GAMES["trios"], Dice("another"))
    code = write_kit_code(game, game.deck.cards)
    kept = noted("trios", Note("end"), code=code)
    assert kept.cards == game.deck.cards != NINE
    assert set(kept.art) >= set(kept.cards)
    (table,) = board.lay(board.Wanted(code=code), GAMES).tables
    assert sorted(map(tuple, kept.view.key)) == sorted(table.matches)


@pytest.mark.parametrize(
    ("game", "notes", "others"),
    [
        ("set81", [], {"names": ()}),
        ("set81", [], {"names": tuple("ABCDEFG")}),
        ("set81", [Note("taken", seat=2)], {}),
        ("set81", [Note("pass")], {}),
        ("set81", [Note("end"), Note("taken")], {}),
        ("trios", [Note("taken")], {}),
        ("trios", [said("agreed", 1, 1, 2)], {}),
        ("trios", [], {"code": "nonsense"}),
    ],
)
def test_what_cannot_have_happened_is_refused(game, notes, others):
    with pytest.raises(TercetError):
        noted(game, *notes, **others)


def test_the_scoresheets_of_version_1_still_add_up():
    (kept,) = json.loads(
        (Path(__file__).parents[1] / "fixtures/scoresheets-1.json").read_bytes()
    ).values()
    race, circle = (
        standing(msgspec.convert(sheet, Scoresheet), GAMES).view
        for sheet in kept["sheets"].values()
    )
    assert (scores(race), race.result) == ([1, -1], "Ann wins with 1 point.")
    assert (circle.found, circle.turn, circle.circuit) == ([[1, 2, 3]], 1, 2)


def test_a_real_table_keeps_its_gaps_and_a_chain_goes_on_from_its_last_set():
    cards = "0000", None, "0001", "0002", "2222", "1111", "1000", "1222"
    (plain,) = board.lay(board.Wanted("chain", cards=cards[:4]), GAMES).tables
    assert plain.matches == [(1, 3, 4)]
    (chained,) = board.lay(board.Wanted("chain", cards=cards, last=3), GAMES).tables
    assert sorted(map(sorted, chained.matches)) == [[1, 5, 6]]


def test_a_call_in_a_chain_has_exactly_one_card_of_the_last_set():
    def settled(*cards):
        return board.uncover(board.Chosen(cards, ("0000", "1111", "2222"), game="chain"), GAMES)

    assert settled("0000", "0001", "0002").verdict.holds
    for cards in ("0010", "0011", "0012"), ("0000", "1111", "2222"):
        with pytest.raises(TercetError, match="exactly one card of the last set"):
            settled(*cards)
