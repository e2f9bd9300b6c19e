"""What every request passes through: its language, where it may come from, headers and errors."""

import re

from aiohttp import web
from aiohttp.typedefs import Handler

from tercet.api.problems import Problem, nothing_here, problem
from tercet.cards.inks import asked_for
from tercet.errors import TercetError
from tercet.games.commands import RefusalError
from tercet.language import _, speaking
from tercet.server.network import hostname, is_loopback
from tercet.server.requests import SERVER, ServerRequest, json_response

HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self' blob: data:; font-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Words the answer as `?lang=` and `?inks=` ask. A socket keeps its first wording."""
    with speaking(asked_for(request.query)):
        try:
            _check_source(request)
            response = await handler(request)
        except TercetError as error:
            response = json_response(why := problem(error), why.status)
        except web.HTTPRequestEntityTooLarge:
            response = json_response(Problem("too-large", _("That request is too large.")), 413)
        except (web.RequestPayloadError, ConnectionError):
            message = _("That request did not arrive whole. Send it again.")
            response = json_response(Problem("bad-message", message), 400)
        except (web.HTTPNotFound, web.HTTPMethodNotAllowed) as error:
            response = json_response(problem(nothing_here()), error.status)
    if not response.prepared:
        ServerRequest(request).send_passes(response)
        response.headers.update(HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        if response.content_type == "text/html":
            response.headers["Content-Security-Policy"] = _page_policy(request)
    return response


def _page_policy(request: web.Request) -> str:
    """Before version 15.4, Safari does not count a page's own socket as 'self'."""
    public = [address.partition("://")[2] for address in _given_addresses(request)]
    hosts = dict.fromkeys(h for h in (request.host, *public) if re.fullmatch(r"[\w.:-]+", h))
    own = "connect-src 'self'"
    sockets = "".join(f" ws://{host} wss://{host}" for host in hosts)
    return HEADERS["Content-Security-Policy"].replace(own, own + sockets)


def _check_source(request: web.Request) -> None:
    settings, opened = request.app[SERVER].settings, request.app[SERVER].listening.opened
    host, origin = request.headers.get("Host", "").lower(), request.headers.get("Origin")
    public = _given_addresses(request)
    # Any site can point its own name at 127.0.0.1, and so pass the check on Origin.
    name = hostname(f"//{host}")
    known = is_loopback(name) or name in opened or name in map(hostname, public)
    if (settings.loopback and not known) or not host.isascii():
        raise RefusalError(
            "forbidden", _("This server has no such name. Use localhost, or set --public-url.")
        )
    ours = (f"http://{host}", f"https://{host}", *public)
    if origin is not None and origin.lower() not in ours:
        raise RefusalError("forbidden", _("Pages of other sites may not use this server."))


def _given_addresses(request: web.Request) -> list[str]:
    """A proxy or a tunnel may put another name in the Host header."""
    settings = request.app[SERVER].settings
    return [address.lower() for address in (settings.address, settings.tunnel) if address]
