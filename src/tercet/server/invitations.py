"""The link that invites people to a room or a class, and its QR code."""

import io

import segno
from aiohttp import web

from tercet.server.assets import Asset
from tercet.server.requests import SETTINGS


def invitation(request: web.Request, page: str) -> str:
    """The address of `/PAGE/CODE`, for the code in the request's path."""
    address = request.app[SETTINGS].address or f"{request.scheme}://{request.host[:255]}"
    return f"{address}/{page}/{request.match_info['code']}"


def qr_response(request: web.Request, link: str) -> web.Response:
    svg = io.BytesIO()
    segno.make_qr(link).save(svg, kind="svg", light="#fff", border=3, omitsize=True)
    return Asset(svg.getvalue(), ".svg").response(request)
