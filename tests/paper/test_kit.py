"""What a kit and its key hold, read back from the PDFs."""

import re

import pytest
from msgspec.structs import replace

from tercet.cards.dice import Dice
from tercet.errors import TercetError
from tercet.games.files import load_game, parse_game
from tercet.games.options.choices import penalties
from tercet.paper.choices import KitChoices
from tercet.paper.editions import edition
from tercet.paper.kit import key, kit
from tercet.paper.typesetting import print_out
from tests.paper.helpers import (
    brute_force,
    descriptions,
    key_pdf,
    kit_pdf,
    label_parts,
    page_texts,
    short_kit,
    text_of,
    triples,
)

TRIOS_KEY = "123 147 159 168 249 258 267 348 357 369 456 789"
CARD_LABEL = re.compile(r"\d \w")

BIG_CIRCLE = """
title = "Round the table"
play = "circle"
[options]
table = 9
sets = 4
[[features]]
name = "number"
draw = "number"
values = ["1", "2", "3"]
[[features]]
name = "shape"
draw = "shape"
values = ["star", "heart", "circle"]
[[features]]
name = "colour"
draw = "colour"
values = ["blue", "orange", "black"]
"""


def card_labels(pdf):
    return [alt for alt in descriptions(pdf) if CARD_LABEL.match(alt)]


def test_the_trios_kit_teaches_then_gives_nine_labelled_cards_and_a_checking_sheet():
    rules, cards, checking = page_texts(kit_pdf("trios"))
    assert "scissors, the checking sheet" in rules
    assert rules.index("features, to read together") < rules.index("How to play")
    assert "This is a trio: every feature passes. Card 1 Card 4 Card 7" in rules
    assert "it fails on count and shape. Card 1 Card 2 Card 4" in rules
    assert "100%" in rules
    assert "with help" in rules
    deck = load_game("trios").deck
    for number, card in enumerate(deck.cards, 1):
        assert f"Card {number} {deck.label(card)}" in cards
    assert "Cards Count Shape Frame Trio?" in checking
    assert checking.count("same different two and one") == 12 * 3
    assert "recorder’s list" in checking
    assert "group’s ticks" in checking


def test_the_trios_kit_shows_no_cards_together_but_its_examples():
    pdf, deck = kit_pdf("trios"), load_game("trios").deck
    numbers = [1, 4, 7, 1, 2, 4, *range(1, 10)]
    assert card_labels(pdf) == [deck.label(deck.cards[n - 1]) for n in numbers]
    assert triples(text_of(pdf)) == []


@pytest.mark.parametrize("large", [False, True])
def test_the_host_key_lists_the_twelve_trios_with_three_checks_each(large):
    text = text_of(key_pdf("trios", large=large))
    assert triples(text) == [list(map(int, trio)) for trio in TRIOS_KEY.split()]
    assert len(re.findall("all the same|all different", text.lower())) == 12 * 3


@pytest.mark.parametrize(
    ("game", "choices", "size", "sets"),
    [
        ("trios", {"seed": "week 2"}, 9, 12),
        ("trios", {"seed": "3", "board": True}, 9, 12),
        ("hunt", {}, 12, 6),
        ("hunt", {"seed": "7", "ink": "black"}, 12, 6),
        ("daily", {"date": "2031-05-06"}, 12, 6),
        (parse_game(BIG_CIRCLE, "round"), {}, 9, 4),
    ],
)
def test_a_key_is_what_brute_force_finds_among_its_kits_cards(game, choices, size, sets):
    table = [label_parts(label) for label in card_labels(kit_pdf(game, **choices))[-size:]]
    assert triples(text_of(key_pdf(game, **choices))) == brute_force(table)
    assert len(brute_force(table)) == sets


def test_a_seed_gives_nine_other_cards_with_twelve_trios_and_every_value():
    game = load_game("trios")
    tables = [edition(game, KitChoices(seed=str(seed))).cards for seed in range(40)]
    for table in tables:
        assert len(brute_force(table)) == 12
        assert set(table) != set(game.deck.cards)
        assert all(len(set(values)) == 3 for values in zip(*table, strict=True))
    assert len({str(brute_force(table)) for table in tables}) > 30
    assert edition(game, KitChoices()).cards == game.deck.cards


def test_the_printed_daily_puzzle_is_the_one_on_screen():
    game = load_game("daily")
    on_screen = game.way.deal(game, replace(game.options, date="2031-05-06"), Dice())
    assert edition(game, KitChoices(date="2031-05-06")).cards == on_screen


def test_a_hunts_examples_use_none_of_its_cards():
    labels = card_labels(kit_pdf("hunt"))
    assert len(labels) == 6 + 12
    assert not set(labels[:6]) & set(labels[6:])


@pytest.mark.parametrize("name", ["set27", "set81"])
def test_a_race_kit_has_every_card_once_after_one_page_of_rules(name):
    pdf, deck = kit_pdf(name), load_game(name).deck
    assert card_labels(pdf)[6:] == [deck.label(card) for card in deck.cards]
    rules, *sheets, scores = page_texts(pdf)
    assert len(sheets) == len(deck.cards) // 9
    assert "Score sheet" in scores
    assert ("always hold a set, so keep looking" in rules) == (name == "set27")
    for words in ("This is a set", "This is not a set", "Talk about", "Marsha J. Falco"):
        assert words in rules
    assert [rules.count(penalty) for penalty in penalties().values()] == [1] * len(penalties())


def test_a_variants_rules_and_examples_are_its_own():
    assert "its first card is from the one above" in page_texts(short_kit("chain"))[0]
    assert "Each pair is completed by this card" in page_texts(short_kit("ultra"))[0]


def test_a_class_pack_is_collated_lettered_and_counted():
    printout = print_out(kit(load_game("trios"), KitChoices(players=30, group_size=5)))
    assert printout.summary == "30 players in 6 groups of 5: 18 sheets of A4 paper."
    pages = page_texts(printout.pdf)
    assert len(pages) == 18
    for group, letter in enumerate("ABCDEF"):
        rules, cards, checking = pages[3 * group : 3 * group + 3]
        assert "How to play" in rules
        assert "Checking sheet" in checking
        assert re.findall(r"Card \d Deck (\w)", cards) == [letter] * 9


def test_players_left_over_make_one_more_group():
    document = kit(load_game("trios"), KitChoices(players=31))
    assert document.contents == "31 players in 7 groups of up to 5"


def test_with_backs_every_part_starts_a_sheet_and_no_words_are_behind_a_card():
    printout = print_out(kit(load_game("trios"), KitChoices(backs=True, players=10)))
    pages = page_texts(printout.pdf)
    assert [n for n, page in enumerate(pages, 1) if page] == [1, 3, 5, 7, 9, 11]
    assert printout.summary.endswith("6 sheets of A4 paper, printed on both sides.")


def test_without_colour_every_card_names_its_colour():
    for ink in ("black", "outline"):
        sheets = " ".join(page_texts(kit_pdf("set27", ink=ink))[1:])
        assert [sheets.split().count(word) for word in ("red", "green", "purple")] == [9, 9, 9]


def test_an_outline_card_says_how_to_shade_it():
    assert page_texts(short_kit("set81", ink="outline"))[1].startswith("red, solid red, striped")


def test_blank_cards_come_with_a_picture_of_each_to_copy():
    pdf, deck = kit_pdf("set27", blank=True), load_game("set27").deck
    assert card_labels(pdf)[6:] == [deck.label(card) for card in deck.cards]
    rules, listed, *sheets, _scores = page_texts(pdf)
    assert "three pens (red, green, purple)" in rules
    assert all(deck.label(card) in listed for card in deck.cards)
    assert len(sheets) == 3


@pytest.mark.parametrize("large", [False, True])
def test_a_board_holds_all_nine_cards_on_one_page_and_needs_no_scissors(large):
    pages = page_texts(kit_pdf("trios", board=True, large=large, paper="letter"))
    board = next(page for page in pages if "Card 3" in page)
    assert re.findall(r"Card (\d)", board) == list("123456789")
    assert "scissors" not in " ".join(pages)


def test_large_print_ends_with_a_script_of_every_label():
    script, deck = page_texts(kit_pdf("trios", large=True))[-1], load_game("trios").deck
    assert "Script to read aloud" in script
    for number, card in enumerate(deck.cards, 1):
        assert f"Card {number}: {deck.label(card)}" in script


@pytest.mark.parametrize(
    ("game", "choices", "words"),
    [
        ("set27", {"board": True}, "no board"),
        ("set27", {"seed": "1"}, "leave the seed out"),
        ("daily", {"seed": "1"}, "chosen by its date"),
        ("trios", {"date": "2030-01-01"}, "Only a daily puzzle"),
        ("trios", {"board": True, "backs": True}, "no cards to cut"),
        ("hunt", {"size": "poker"}, "no cards to cut"),
        ("trios", {"large": True, "size": "small"}, "own size"),
        ("trios", {"group_size": 4}, "number of players"),
        ("trios", {"players": 27, "group_size": 1}, "at most 26 groups"),
        ("set243", {"players": 35}, "at most 6 groups"),
        ("set81", {"players": 35, "large": True}, "at most 6 groups"),
    ],
)
def test_a_choice_that_cannot_apply_is_refused(game, choices, words):
    with pytest.raises(TercetError, match=words):
        kit(load_game(game), KitChoices(**choices))


def test_a_race_has_no_key():
    with pytest.raises(TercetError, match="no key"):
        key(load_game("set81"), KitChoices())
