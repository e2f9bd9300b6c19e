"""Choices are read as people type them, and refused past their limits."""

import pytest

from tercet.errors import TercetError
from tercet.games.files import builtin_ids, load_game
from tercet.paper.choices import KitChoices, WorksheetChoices, paper_for, read_choices
from tercet.paper.editions import offered
from tercet.paper.kit import kit


def test_case_spelling_and_spaces_are_forgiven():
    typed = {"paper": "Letter", "ink": " COLOR", "large": "Yes", "players": " 30 ", "seed": ""}
    assert read_choices(KitChoices, typed | {"title": "Year\t4\n", "date": None}) == KitChoices(
        paper="letter", large=True, players=30, title="Year 4"
    )


def test_no_sets_is_a_number_like_any_other():
    assert read_choices(WorksheetChoices, {"sets": 0}).sets == 0


@pytest.mark.parametrize(
    ("kind", "typed", "words"),
    [
        (KitChoices, {"paper": "a5"}, "a4 or letter"),
        (KitChoices, {"papr": "a4"}, "Did you mean “paper”"),
        (KitChoices, {"players": "0"}, "from 1 to 260"),
        (KitChoices, {"players": "9" * 5000}, "from 1 to 260"),
        (KitChoices, {"group_size": "two"}, "from 1 to 10"),
        (KitChoices, {"date": "2030-02-30"}, "Write the date as"),
        (KitChoices, {"backs": "perhaps"}, "true or false"),
        (KitChoices, {"title": "x" * 81}, "at most 80"),
        (KitChoices, {"title": "a\x1b[2Jb"}, r"U\+001B"),
        (KitChoices, {"seed": "a\udcffb"}, r"U\+DCFF"),
        (WorksheetChoices, {"count": "101"}, "from 1 to 100"),
        (WorksheetChoices, {"cards": "22"}, "from 3 to 21"),
        (WorksheetChoices, {"sets": "-1"}, "from 0"),
    ],
)
def test_a_mistake_is_named_with_what_is_allowed(kind, typed, words):
    with pytest.raises(TercetError, match=words) as refusal:
        read_choices(kind, typed)
    assert refusal.value.field == next(iter(typed.keys() & kind.__struct_fields__), "")


@pytest.mark.parametrize(
    ("locale", "paper"),
    [
        ("en_US.UTF-8", "letter"),
        ("fr-CA,fr;q=0.9", "letter"),
        ("es-mx", "letter"),
        ("en-GB,en-US;q=0.9", "a4"),
        ("ca_ES.UTF-8", "a4"),
        ("C.UTF-8", "a4"),
        ("", "a4"),
    ],
)
def test_the_usual_paper_follows_the_country(locale, paper):
    assert paper_for(locale) == paper


@pytest.mark.parametrize("name", builtin_ids())
def test_a_kit_takes_exactly_the_choices_that_it_offers(name):
    game = load_game(name)
    tried = {"size": "small", "backs": True, "blank": True, "seed": "1", "date": "2030-01-01"}
    for choice, value in (tried | {"weeks": 2, "tactile": True}).items():
        if choice in offered(game):
            assert kit(game, KitChoices(**{choice: value})) != kit(game, KitChoices())
        else:
            with pytest.raises(TercetError):
                kit(game, KitChoices(**{choice: value}))
