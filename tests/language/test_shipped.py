"""Each shipped catalogue is complete, labels and reads cards rightly, and prints."""

import re
from pathlib import Path

import pytest
from babel.messages.catalog import Message

from scripts.catalogues import lost_places, unfinished, updated
from scripts.messages import gather
from tercet.games.files import builtin_ids, load_game
from tercet.language import LOCALES, speaking, wording
from tercet.language.choosing import own_names
from tercet.library import read_cards
from tests.language.label_cases import TABLES, labelled, table
from tests.paper.helpers import short_kit

SHIPPED = sorted(path.stem for path in LOCALES.glob("*.po"))


def test_the_promised_languages_are_shipped():
    assert {"ar", "de", "es", "fr", "pt", "uk", "zh"} <= set(SHIPPED)


def test_every_catalogue_is_complete_and_keeps_its_places_and_a_new_one_is_not(tmp_path):
    template = gather()
    assert len(unfinished(updated(tmp_path / "fr.po", template))) > 100
    faults = {}
    for code in SHIPPED:
        catalogue = updated(LOCALES / f"{code}.po", template)
        faults[code] = unfinished(catalogue) + [m.id for m in catalogue if lost_places(m)]
        assert "not been reviewed by native speakers" in catalogue.header_comment
        assert own_names()[code] != code
    assert not any(faults.values()), faults


@pytest.mark.parametrize(
    ("english", "translated", "lost"),
    [
        ("{name} waves.", "Salut.", {"{name}"}),
        (("{n} hat", "{n} hats"), ("un chapeau", "{n} chapeaux"), set()),
        (("{n} hat", "{n} hats"), ("{n} chapeau", "des chapeaux"), {"{n}"}),
        (("{name}: {n}", "{name}: {n}"), ("un", "{name} : {n}"), {"{name}"}),
    ],
)
def test_a_lost_place_is_noticed(english, translated, lost):
    assert lost_places(Message(english, translated)) == lost


def test_what_only_a_host_sees_is_left_out_and_no_line_is_named():
    locations = {location for message in gather() for location in message.locations}
    assert {("cli/check.py", None), ("paper/ready_made.py", None)} <= locations
    assert not [file for file, line in locations if line or re.match("store/|cli/serve", file)]


def test_labels_agree_with_a_table_written_apart():
    english = list(labelled())
    assert len(set(english)) == len(english) > 40
    for code in SHIPPED:
        with speaking(wording(code)):
            said = [label.replace("\xa0", " ") for label in labelled()]
        assert dict(zip(english, said, strict=True)) == table(TABLES / f"{code}.txt"), code


def test_every_language_reads_back_its_labels_of_every_built_in_deck():
    games = {game.deck: game for game in map(load_game, builtin_ids())}
    for code in ("qps", *SHIPPED):
        with speaking(wording(code)):
            for deck, game in games.items():
                cards = deck.cards[:: 7 if len(deck.cards) > 100 else 1]
                assert read_cards("\n".join(map(deck.label, cards)), game).ids == cards, code


def test_a_kit_prints_in_every_language_and_names_it():
    for code in ("qps", *SHIPPED):
        with speaking(wording(code)):
            assert f"/Lang({wording(code).language.tag}".encode() in short_kit("set27")


def test_the_glossary_has_a_column_for_each_language():
    manual = (Path(__file__).parents[2] / "docs/languages.md").read_text("utf-8")
    heading = next(line for line in manual.splitlines() if line.startswith("| `en` |"))
    assert {"en", *SHIPPED} <= set(re.findall(r"`([\w-]+)`", heading))
