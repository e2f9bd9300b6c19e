"""A deck of one's own, from `design new` to a printed kit and a whole game in the browser."""

import subprocess
from pathlib import Path

from playwright.sync_api import expect

from tests.harness import people
from tests.harness.browsers import Visitors
from tests.harness.servers import Server

NUMBER = 'name = "number"\ndraw = "number"\nvalues = ["1", "2", "3"]'
ANIMAL = 'name = "animal"\ndraw = "word"\nvalues = ["chat", "chien", "oiseau"]'


def test_a_new_deck_is_printed_and_played_and_outlives_edits_to_its_file(tercet, browser):
    file = Path("zoo.toml").resolve()
    assert tercet("design", "new", "-o", file).status == 0
    text = file.read_text("utf-8").replace("My game", "Le zoo").replace(NUMBER, ANIMAL)
    file.write_text(text.rpartition("[[features]]")[0], "utf-8")

    assert tercet("print", file).status == 0
    kit = subprocess.check_output(["pdftotext", "zoo-kit.pdf", "-"], encoding="utf-8")
    assert "Le zoo" in kit
    assert "lay 9 cards" in " ".join(kit.split())
    assert kit.count("oiseau") >= 3

    with (
        Server("--data", file.with_suffix(".sqlite"), "--game", file) as server,
        Visitors(browser, server.url) as visitors,
    ):
        page = people.open_room(visitors.visit, "zoo")
        people.start(page)
        file.write_text(text.replace("oiseau", "cheval"), "utf-8")
        page.reload()
        expect(people.card(page, "21")).to_contain_text("oiseau")
        expect(page.get_by_role("button", name="heart, oiseau")).to_be_visible()
        # Parallel lines: whichever set goes first, two more take up the other six cards.
        for _ in range(3):
            people.take_set(page)
        assert people.is_over(page)
