"""What every request passes through: where it may come from, safe headers, and clear errors."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

from tercet.errors import GameError, TercetError
from tercet.games.commands import RefusalError
from tercet.server.requests import SETTINGS
from tercet.server.settings import Settings
from tercet.store import StoreError

HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self' blob: data:; font-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}

STATUS = {
    "forbidden": 403,
    "no-room": 404,
    "not-found": 404,
    "in-play": 409,
    "not-in-this-game": 409,
    "too-large": 413,
    "too-fast": 429,
    "busy": 503,
    "store-failed": 503,
}


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        _check_source(request, request.app[SETTINGS])
        response = await handler(request)
    except RefusalError as refusal:
        response = _error(refusal.reason, str(refusal))
    except StoreError:
        response = _error("store-failed", "The server cannot reach its store. Try again shortly.")
    except TercetError as error:
        response = _error("bad-option" if isinstance(error, GameError) else "bad-message", error)
    except web.HTTPRequestEntityTooLarge:
        response = _error("too-large", "That request is too large.")
    except (web.RequestPayloadError, ConnectionError):
        response = _error("bad-message", "That request did not arrive whole. Send it again.")
    except (web.HTTPNotFound, web.HTTPMethodNotAllowed) as error:
        response = _error(
            "not-found", "There is nothing at this address. Start from the home page."
        )
        response.set_status(error.status)
    if not response.prepared:
        response.headers.update(HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
    return response


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def _check_source(request: web.Request, settings: Settings) -> None:
    host, origin = request.headers.get("Host", "").lower(), request.headers.get("Origin")
    public = (settings.address or "").lower()
    # Any site can point its own name at 127.0.0.1, and so pass the check on Origin.
    name = _hostname(f"//{host}")
    known = is_loopback(name) or (name and name == _hostname(public))
    if (settings.loopback and not known) or not host.isascii():
        raise RefusalError(
            "forbidden", "This server has no such name. Use localhost, or set --public-url."
        )
    ours = (f"http://{host}", f"https://{host}", public or None)
    if origin is not None and origin.lower() not in ours:
        raise RefusalError("forbidden", "Pages of other sites may not use this server.")


def _hostname(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def _error(reason: str, message: object) -> web.Response:
    body = {"reason": reason, "message": str(message)}
    return web.json_response(body, status=STATUS.get(reason, 400))
