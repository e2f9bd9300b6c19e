"""The page's typeface."""

import asyncio

from aiohttp import web

from tercet.server.assets import Asset, web_font

routes = web.RouteTableDef()


@routes.get("/static/fonts/{weight:regular|bold}.woff2")
async def font(request: web.Request) -> web.Response:
    """Packed when first asked for, so that neither starting up nor a game waits for it."""
    body = await asyncio.to_thread(web_font, request.match_info["weight"])
    return Asset(body, ".woff2").response(request)
