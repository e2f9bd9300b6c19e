"""The typeface that the page is sent."""

from importlib.resources import files
from io import BytesIO

from fontTools.ttLib import TTFont


async def test_the_pages_font_is_small_and_has_every_character(site):
    response = await site.http.get("/static/fonts/bold.woff2")
    assert response.content_type == "font/woff2"
    body = await response.read()
    assert len(body) < 17_000
    whole = files("fontpkg_atkinson_hyperlegible") / "files" / "AtkinsonHyperlegible-Bold.ttf"
    characters = TTFont(BytesIO(whole.read_bytes())).getBestCmap().keys()
    sent = TTFont(BytesIO(body))
    assert sent.getBestCmap().keys() == characters
    assert sent["glyf"]["zero"].numberOfContours == 2, "a slash would part its hole in two"
    assert (await site.http.get("/static/fonts/other.woff2")).status == 404
