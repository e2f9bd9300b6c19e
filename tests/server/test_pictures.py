"""A room's own copy of a game's pictures."""

from msgspec.json import encode

from tercet.paper.choices import KitChoices
from tercet.server.jobs.queue import Job, PrintQueue, Timeouts
from tests.paper.helpers import kit_pdf
from tests.pictures.samples import COLOUR, COLOURED, game_of

SLOW = Timeouts(long_job=3600)


async def test_a_room_keeps_its_pictures_and_its_views_hold_none(make_site):
    site = await make_site(games={"pets": game_of(COLOURED, COLOUR, back="a.png")})
    ann, _bo = await site.race("pets")
    assert len(encode(ann.view)) < 3000
    art = await (await site.http.get(f"/api/rooms/{site.code}/art")).json()
    assert art["000"]["shared"].count("data:image/png") == 3

    without_the_game = await make_site()
    assert await (await without_the_game.http.get(f"/api/rooms/{site.code}/art")).json() == art


async def test_the_print_queue_is_handed_the_pictures():
    game, choices, queue = game_of(COLOURED, back="a.png"), KitChoices(backs=True), PrintQueue(SLOW)
    try:
        printed = await queue.run(Job(game, "kit", choices, preview=False), "Ann", lambda: True)
    finally:
        await queue.close()
    assert printed == kit_pdf(game, backs=True)
