"""The adapter from the worker to `api/` and one tab's rooms. It hears web/offline/engine.js."""

import asyncio
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager
from typing import Any, TypeVar
from urllib.parse import parse_qsl, unquote, urlsplit

from msgspec import json

from tercet.api.problems import Problem, nothing_here, problem
from tercet.api.request import Request, made
from tercet.api.routes import ROUTES
from tercet.art.faces import faces
from tercet.cards.inks import asked_for
from tercet.errors import TercetError
from tercet.games.files import builtin_ids, load_game
from tercet.games.game import Game
from tercet.games.log.checking import checked_replay
from tercet.games.log.records import write_step
from tercet.games.rules import opening
from tercet.games.views.guide import guide
from tercet.games.views.room import view
from tercet.language import _, current, speaking, wording
from tercet.rooms import dispatch
from tercet.rooms.client import Client
from tercet.rooms.clock import Clock
from tercet.rooms.messages import read_message
from tercet.rooms.registry import Rooms
from tercet.rooms.room import Room
from tercet.rooms.runtime import Runtime
from tercet.store import Store

T = TypeVar("T")

Post = Callable[[int, str, str], None]
"""Tells the page something about one request or socket: its id, what happened, and any text."""


class BuiltIn(Mapping[str, Game]):
    """Each game is read only when it is wanted, which keeps the start short."""

    def __getitem__(self, id: str) -> Game:
        if id not in builtin_ids():
            raise KeyError(id)
        return load_game(id)

    def __iter__(self) -> Iterator[str]:
        return iter(builtin_ids())

    def __len__(self) -> int:
        return len(builtin_ids())


class Socket(Client):
    def __init__(self, id: int, room: Room, post: Post) -> None:
        super().__init__(current())
        self.room, self._id, self._post = room, id, post

    def write(self, frames: bytes) -> None:
        for message in frames.splitlines():
            self._post(self._id, "message", message.decode())

    def ask_to_rejoin(self) -> None:
        self._post(self._id, "taken", "")


class Engine:
    def __init__(self, store: Store, post: Post) -> None:
        runtime = Runtime(
            store=store, clock=Clock(), run_slow=_at_once, frame=_line, games=BuiltIn()
        )
        self._rooms, self._post = Rooms(runtime), post
        self._sockets: dict[int, Socket] = {}
        self._maintaining = asyncio.create_task(self._rooms.maintain())

    async def request(self, id: int, url: str, body: str = "") -> None:
        """With no body it is a GET, and with one a POST."""
        with _worded_for(url):
            try:
                status, answer = await self._answer(url, body)
            except TercetError as error:
                answer = refusal = _problem(error)
                status = refusal.status
        self._post(id, str(status), json.encode(answer).decode())

    async def _answer(self, url: str, body: str) -> tuple[int, object]:
        request = Request(self._rooms, _query(url), body.encode())
        method = "POST" if body else "GET"
        for route in ROUTES:
            pattern = re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", route.path)
            if route.method == method and (found := re.fullmatch(pattern, urlsplit(url).path)):
                parts = {name: unquote(part) for name, part in found.groupdict().items()}
                return route.status, await route.call(request, parts)
        raise nothing_here()

    async def open(self, id: int, url: str) -> None:
        with _worded_for(url):
            try:
                room = await Request(self._rooms, {}).find(self._rooms.take, url.split("/")[3])
            except TercetError:
                self._post(id, "close", "")
                return
            self._sockets[id] = Socket(id, room, self._post)
        self._post(id, "open", "")
        room.enter(self._sockets[id])

    def send(self, id: int, text: str) -> None:
        if socket := self._sockets.get(id):
            dispatch.receive(socket.room, socket, text.encode(), self._rooms.runtime.clock.now())

    def close(self, id: int) -> None:
        if socket := self._sockets.pop(id, None):
            socket.room.exit(socket)


def warm_up(language: str) -> None:
    """Work that the worker's snapshot then holds for every visit, so none of it may use chance."""
    with speaking(wording(language)):
        for id in ("trios", "set27", "set81"):
            made(guide, game := load_game(id), game.options)
            made(faces, game.deck)
            view(*checked_replay([write_step(opening(game, game.options))]))
        read_message(b'{"type": "pulse"}')  # It loads the moves of every way of playing.


def _problem(error: TercetError) -> Problem:
    if (usual := problem(error)).reason != "store-failed":
        return usual
    message = _(
        "This browser cannot store games. Allow this site to keep data, leave private browsing "
        "or free some space, and try again."
    )
    return Problem(usual.reason, message)


def _query(url: str) -> dict[str, str]:
    return dict(parse_qsl(urlsplit(url).query))


def _worded_for(url: str) -> AbstractContextManager[None]:
    return speaking(asked_for(_query(url)))


async def _at_once(work: Callable[..., T], /, *args: Any) -> T:
    return work(*args)


def _line(message: bytes) -> bytes:
    return message + b"\n"
