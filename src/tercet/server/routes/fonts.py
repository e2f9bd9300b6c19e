"""The page's typeface."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from aiohttp import web

from tercet.server.assets import Asset, web_font

routes = web.RouteTableDef()

# A page asks for both weights at once, and fontTools fills its own tables without a lock.
_packer = ThreadPoolExecutor(max_workers=1)


@routes.get("/static/fonts/{weight:regular|bold}.woff2")
async def font(request: web.Request) -> web.Response:
    """Packed when first asked for, so that neither starting up nor a game waits for it."""
    weight = request.match_info["weight"]
    body = await asyncio.wrap_future(_packer.submit(web_font, weight))
    return Asset(body, ".woff2").response(request)
