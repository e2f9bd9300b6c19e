"""A game with pictures of its own, played in a browser."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.harness import people as do
from tests.harness.browsers import Visitors
from tests.harness.servers import Server
from tests.pictures.samples import POND

INKS = [(230, 110, 0), (20, 135, 80), (10, 95, 210)]


def test_pictures_are_tinted_and_spoken_and_the_deck_has_its_own_back(browser, tmp_path):
    with (
        Server("--data", tmp_path / "games.sqlite", "--game", POND) as server,
        Visitors(browser, server.url) as visitors,
    ):
        ann = do.open_room(visitors.visit, "pond")
        do.start(ann)
        id = do.table(ann)[0]
        card = do.card(ann, id)
        assert ["duck", "frog", "fish"][int(id[3])] in card.get_attribute("aria-label")
        shot = Image.open(BytesIO(card.screenshot())).convert("RGB")
        counts = {colour: n for n, colour in shot.getcolors(shot.width * shot.height)}
        assert counts.get(INKS[int(id[2])], 0) > 100
        assert counts[255, 255, 255] > shot.width * shot.height / 3
        expect(ann.locator(".held-pictures")).to_have_count(1)
        expect(ann.locator(".deck.own")).to_be_visible()
        do.take_set(ann)
