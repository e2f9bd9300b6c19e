"""Every kind of claim against its own judge and the published counts."""

from collections import Counter
from itertools import combinations
from math import comb

import pytest
from msgspec.structs import replace

from tercet import complete, deal, read_cards
from tercet.cards.dice import Dice
from tercet.cards.rule import differing
from tercet.designs.writing import game_file
from tercet.errors import GameError
from tercet.games import commands as c
from tercet.games.files import load_game, parse_game
from tercet.games.tables import possible_counts
from tercet.games.ways.race.bots import move
from tercet.games.ways.scored.moves import More
from tercet.odds import game_odds
from tercet.paper.choices import KitChoices
from tercet.paper.kit import key, kit
from tercet.paper.typesetting import print_out
from tests.games.playing import Room
from tests.paper.helpers import faults
from tests.paper.helpers import text_of as text_of_pdf

KINDS = ["set81", "chain", "ultra", "ghost", "quads", "projective"]


def text_of(name):
    return game_file(load_game(name))


def by_size(game, table):
    sizes = Counter()
    for (size, _differing), claims in game.kind.count(game.deck, table).items():
        sizes[size] += claims
    return dict(sizes)


def hunt(name):
    return parse_game(text_of(name).replace('"race"', '"hunt"'), "hunt")


SIZES = '[[features]]\nname = "suit"\ndraw = "word"\nvalues = ["N", "E", "S", "W"]\n'


def test_the_decks_hold_the_published_numbers_of_claims():
    assert by_size(load_game("quads"), 10) == {4: 10_416}
    assert by_size(parse_game(text_of("quads") + SIZES, "quads256"), 10) == {4: 690_880}
    assert by_size(load_game("ghost"), 10) == {6: 4_007_016}
    weights = {3: 651, 4: 9_765, 5: 109_368, 6: 1_057_224, 7: 8_649_279}
    assert by_size(load_game("projective"), 7) == weights
    quads = load_game("quads")
    assert sum(1 for _ in quads.kind.find(quads.deck.cards, ())) == 10_416


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", KINDS)
def test_a_kind_finds_and_counts_what_its_judge_accepts(name, seed):
    game = load_game(name)
    kind, cards = (
        game.kind,
        tuple(Dice(seed).shuffled(game.deck.cards[:54])[: 13 - (name == "projective")]),
    )
    tried = (some for size in kind.sizes for some in combinations(cards, size))
    accepted = [some for some in tried if kind.judge(game.deck, some)]
    assert accepted
    assert sorted(map(sorted, kind.find(cards, ()))) == sorted(map(sorted, accepted))
    counted = kind.count(replace(game.deck, cards=cards), len(cards))
    assert counted == Counter((len(some), differing(some)) for some in accepted)


@pytest.mark.parametrize("name", KINDS)
def test_a_kinds_quick_answers_agree_with_its_full_ones(name):
    game, seen = load_game(name), set()
    kind, deck = game.kind, game.deck
    for seed in range(10):
        cards = tuple(Dice(seed).shuffled(deck.cards))
        for last in (), cards[-3:]:
            for size in range(11):
                found = list(kind.find(cards[:size], last))
                assert kind.finds_any(cards[:size], last) == bool(found)
                seen.add(bool(found))
    assert seen == {True, False}


def test_a_quad_passes_two_and_two_but_not_one_pair_or_three_alike():
    game = load_game("quads")
    verdict = game.kind.judge(game.deck, ("000", "010", "021", "031"))
    assert [check.result for check in verdict.checks] == ["same", "different", "paired"]
    assert verdict.checks[2].text == "Colour is two and two: red, red, green and green."
    verdict = game.kind.judge(game.deck, ("000", "001", "012", "123"))
    assert [check.text for check in verdict.checks if not check.holds] == [
        "Number has three alike and one not: 1, 1, 1 and 2.",
        "Shape has only one pair: circle, circle, triangle and square.",
    ]


def test_a_full_table_of_dots_gives_each_of_its_claims_once():
    game = load_game("projective")
    claims = list(game.kind.find(game.deck.cards[::3], ()))
    assert len(set(claims)) == len(claims) == 2 ** (21 - 6) - 1
    assert all(game.kind.judge(game.deck, claim) for claim in claims[::997])


def test_a_table_of_dots_grows_to_nineteen():
    room = Room("projective", players=1).start()
    for _ in range(4):
        room.do(0, More())
    assert (len(room.state.cards), room.refusal(0, More()).reason) == (19, "no-more")
    with pytest.raises(GameError, match="from 3 to 19"):
        Room("projective", table=20)


def test_each_card_of_dots_is_a_point_and_the_last_claim_is_given_back():
    three, four = ("100000", "010000", "110000"), ("001000", "000100", "000010", "001110")
    room = Room("projective").start(first=three + four)
    room.do(0, c.Claim(three))
    room.do(0, c.Claim(four))
    assert (room.scores, len(room.state.cards)) == ([7, 0], 7)
    for left in (3, 0):
        room.do(0, c.Claim(room.wrong()))
        assert room.scores == [left, 0]
    room.do(0, c.Claim(room.wrong()))
    assert room.refusal(0, c.Claim(room.state.claims()[0])).reason == "locked-out"
    assert room.refusal(1, c.Claim(tuple(room.state.cards[:2]))).reason == "bad-cards"
    while not room.state.ended:
        room.take(1)
    assert room.view["result"] == "Bo wins with 56 points."  # All 63 cards add up to nothing.


@pytest.mark.parametrize("name", ["ultra", "ghost", "quads", "projective"])
def test_a_hunt_for_any_kind_holds_exactly_what_it_says(name):
    game = hunt(name)
    counts = [n for n in possible_counts(game, game.options.table) if n]
    for sets in (counts[0], game.options.sets, counts[-1]):
        room = Room(game, sets=sets).start(sets)
        table = room.state.places
        for _ in range(sets):
            room.take()
        assert (room.state.ended.why, room.scores) == ("all-found", [sets, 0])
        assert room.state.places == table


def test_an_impossible_hunt_is_refused_with_what_is_possible():
    with pytest.raises(GameError, match="exactly 6 sets: search finds 1 to 7, but not 2 or 4 to 6"):
        Room(hunt("projective"), sets=6)
    with pytest.raises(GameError, match="A table of 19 does not suit this hunt"):
        Room(hunt("projective"), table=19)
    with pytest.raises(GameError, match="A hunt cannot be played with the claim “chain”"):
        hunt("chain")


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("quads", ', "yellow"', "", "exactly four values but has 3: add 1"),
        ("quads", '"race"', '"circle"', "A circle cannot be played with the claim “quads”"),
        ("quads", 'draw = "shape"', 'draw = "shading"', "A shading has only three looks"),
        ("projective", '"none", "red"', '"red", "blue"', "each feature is a dot"),
        ("projective", '"race"', '"sprint"', "A sprint cannot be played with"),
        ("ultra", 'draw = "shape"', 'draw = "dot"', "A dot has two values"),
        ("ghost", "table = 10", "goal = 5", "“goal” is an option of a sprint"),
    ],
)
def test_what_a_deck_cannot_do_is_refused_in_a_sentence(name, old, new, message):
    with pytest.raises(GameError, match=message):
        parse_game(text_of(name).replace(old, new), name)


@pytest.mark.parametrize(("name", "claims"), [("quads", 10_416), ("ghost", 4_007_016)])
def test_odds_count_the_deck(name, claims):
    game, odds = load_game(name), game_odds(name, games=2, seed=1)
    assert odds.sets_in_deck == claims
    size, cards = game.kind.size, len(game.deck.cards)
    assert odds.mean_sets_in_random_deal == pytest.approx(
        claims * comb(10, size) / comb(cards, size)
    )


@pytest.mark.parametrize("name", ["ultra", "ghost", "quads", "projective"])
def test_a_hunt_for_any_kind_has_a_board_and_a_key(name):
    game, choices = hunt(name), KitChoices(ink="black")
    board, answers = (print_out(make(game, choices)).pdf for make in (kit, key))
    assert faults(board) == faults(answers) == []
    assert f"hold {game.options.sets} {game.noun}s" in text_of_pdf(answers)


@pytest.mark.parametrize("name", ["quads", "projective"])
def test_every_card_reads_back_from_its_label_and_its_id(name):
    table = deal(name, len(load_game(name).deck.cards), seed=1)
    assert read_cards(str(table), name) == read_cards(" ".join(table.ids), name) == table


@pytest.mark.parametrize(
    "text", ["dots 1 3, dot 2", "13 2", "red yellow; orange", "1,0,1,0,0,0\n0,1,0,0,0,0"]
)
def test_dots_are_read_by_number_colour_or_id(text):
    assert read_cards(text, "projective").ids == ("101000", "010000")


def test_a_card_given_by_itself_never_joins_the_dots_before_it():
    assert read_cards(["dots 1, 3", "2"], "projective").ids == ("101000", "010000")


def test_the_new_games_are_checked_and_solved(tercet):
    assert tercet("check", "--game", "quads", "000", "111", "222", "333").out.startswith("A quad.")
    assert tercet("solve", "--game", "projective", 1, 2, 12, 3, 13).out == "1 2 3\n1 4 5\n2 3 4 5\n"
    six = "0000", "0001", "0002", "1110", "1111", "1112"
    assert "Third pair:" in tercet("check", "--game", "ghost", *six).out
    assert "exactly six cards, not 3" in tercet("check", "--game", "ghost", *six[:3]).err
    assert "is not a card" in tercet("check", "--game", "projective", 1, 2, 77).err
    assert "is not a card" in tercet("check", "--game", "projective", 1, 2, "000000").err
    deck = load_game("projective").deck.cards
    assert "give 21 or fewer" in tercet("solve", "--game", "projective", *deck).err
    assert "Worksheets need three values" in tercet("worksheet", "quads").err
    with pytest.raises(GameError, match="three values a feature"):
        complete("000", "111", game="quads")


@pytest.mark.parametrize("name", ["sprint", "ghost", "quads", "projective"])
def test_a_computer_plays_to_the_end(name):
    room, dice = Room(name, players=1), Dice(1)
    room.do(0, c.AddBot("hard"))
    room.start()
    while not room.state.ended:
        seconds, claim = move(room.state, 1, dice)
        assert 1.5 < seconds < 300
        room.wait(seconds)
        room.do(1, claim)
    assert room.state.ended.winners == (1,)
