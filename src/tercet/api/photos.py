"""Reading the cards in a photograph of a real table."""

from tercet.api.request import Request
from tercet.photos.decks import SHADED, no_camera
from tercet.photos.reading import Reading


async def read(request: Request, game: str) -> Reading:
    if game not in SHADED:
        raise no_camera()
    return await request.photographed(SHADED[game])
