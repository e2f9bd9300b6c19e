"""`tercet serve`: play in the browser."""

import json
import os
import sys
import webbrowser
from collections.abc import Sequence
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from threading import Thread
from typing import Annotated, Any, Literal

import typer

from tercet.errors import TercetError
from tercet.games.files import builtin_ids, load_game
from tercet.games.game import Game

LogLevel = Literal["info", "warning", "error"]


def _option(name: str, help: str, **more: Any) -> Any:
    variable = f"TERCET_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", help=help, envvar=variable, **more)


def command(
    port: Annotated[int, _option("port", "0 picks a free one.", min=0, max=65535)] = 8381,
    lan: Annotated[bool, _option("lan", "Let phones on this network join.")] = False,
    no_open: Annotated[bool, _option("no-open", "Do not open a browser.")] = False,
    data: Annotated[
        Path | None, _option("data", "The SQLite file, if not the usual one.", metavar="FILE")
    ] = None,
    database: Annotated[
        str | None, _option("database", "Keep games in PostgreSQL.", metavar="URL")
    ] = None,
    game: Annotated[
        list[Path] | None, _option("game", "Offer a game file too. Repeatable.", metavar="FILE")
    ] = None,
    host: Annotated[
        str | None, _option("host", "Listen on this address alone.", metavar="ADDRESS")
    ] = None,
    public_url: Annotated[
        str | None, _option("public-url", "Where players reach the site.", metavar="URL")
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        _option("trusted-proxy", "Believe its X-Forwarded-For. Repeatable.", metavar="ADDRESS"),
    ] = None,
    rooms_per_minute: Annotated[
        int, _option("rooms-per-minute", "New rooms from one address.", min=1, max=10**9)
    ] = 120,
    open_designs: Annotated[
        bool, _option("open-designs", "Let every visitor play and print their own designs.")
    ] = False,
    metrics: Annotated[bool, _option("metrics", "Serve Prometheus metrics at /metrics.")] = False,
    no_room_list: Annotated[
        bool, _option("no-room-list", "Let no room be listed as open.")
    ] = False,
    log_level: Annotated[LogLevel, _option("log-level", "What to log.")] = "warning",
) -> None:
    import ifaddr

    from tercet.rooms import tokens
    from tercet.server import network
    from tercet.server.limits import AddressLimits
    from tercet.server.process import run
    from tercet.server.process.logs import start_logging
    from tercet.server.secret import host_link, keep_secret, kept_secret
    from tercet.server.settings import Settings

    games = _games(game or [])
    proxies = tuple(
        map(network.proxy_network, " ".join(trusted_proxy or []).replace(",", " ").split())
    )
    address = network.public_url(public_url) if public_url else None
    host = network.host_to_listen_on(host, lan)
    asked = (data and data.resolve(), database, sorted(games), lan or host, address, no_room_list)
    launch = repr((*asked, open_designs))
    try:
        listener = network.listen(host, port)
    except network.PortInUseError:
        here = network.urls(host, port, ())[0]
        running, secret = _launch_at(here), kept_secret(data)
        if not secret or running != tokens.derived(secret, launch):
            raise
        print(f"Tercet is running at {here}")
        _hand_over(host_link(here, secret), no_open, wait=10)
        return
    with listener:
        adapters = ifaddr.get_adapters()
        here, outside = network.urls(host, listener.getsockname()[1], adapters)
        address = address or outside
        secret = kept_secret(data) or tokens.new_token()
        settings = Settings(
            games=games,
            loopback=network.is_loopback(host),
            address=address,
            public=bool(public_url),
            launch=tokens.derived(secret, launch),
            secret=secret,
            proxies=proxies,
            address_limits=AddressLimits(rooms_a_minute=rooms_per_minute),
            metrics=metrics,
            lists_rooms=not no_room_list,
            open_designs=open_designs,
        )

        def ready() -> None:
            if secret != kept_secret(data):
                keep_secret(data, secret)
            greet(here, address, lan, [] if public_url else [*network.lan_addresses(adapters)][1:])
            _hand_over(host_link(here, secret), no_open)

        start_logging(log_level)
        run.run(run.serve(settings, listener, data, database, ready))


def _games(files: list[Path]) -> dict[str, Game]:
    games: dict[str, Game] = {}
    builtin = {id: load_game(id) for id in builtin_ids()}
    for file in files:
        game = load_game(file)
        if (games | builtin).get(game.id, game) != game:
            raise TercetError(f"There is already a game called “{game.id}”: rename {file}.")
        games[game.id] = game
    return games | builtin


def greet(here: str, address: str | None, lan: bool, others: Sequence[str] = ()) -> None:
    print(f"Tercet is running at {here}")
    if address:
        print(f"Others can join at {address}")
    elif lan:
        print("This computer is on no network, so only it can play. Join a Wi-Fi and start again.")
    else:
        print("Only this computer can reach it. A room’s invitation can let phones join.")
    if address and lan:
        import segno

        segno.make_qr(address).terminal(compact=True, border=2)
        if others:
            print(
                "If phones cannot reach it, choose another address in the invitation, or with "
                f"--host: {', '.join(others)}"
            )
    print("Press Ctrl-C to stop. Games are saved as they are played.", flush=True)


def _launch_at(url: str) -> object:
    """How the Tercet at this address was started, if it is one."""
    with (
        closing(HTTPConnection(url.removeprefix("http://"), timeout=2)) as server,
        suppress(OSError, HTTPException, ValueError, LookupError, TypeError),
    ):
        server.request("GET", "/api/host")
        return json.loads(server.getresponse().read(10_000))["launch"]
    return None


def _hand_over(link: str, no_open: bool, wait: float = 0) -> None:
    """Open the host's link, or else show it at a terminal. Any other output may be a log."""
    # Without a desktop, the only browser would be one that takes over this terminal.
    wanted = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "WSL_DISTRO_NAME")
    desktop = sys.platform != "linux" or any(map(os.environ.get, wanted))
    if desktop and not no_open:
        opening = Thread(target=webbrowser.open, args=[link], daemon=True)
        opening.start()
        opening.join(wait)
    elif sys.stdout and sys.stdout.isatty():
        print(f"Open this link yourself, and keep it private: {link}")
