"""Talking to a server in tests, a message at a time."""

import asyncio
from itertools import count

from aiohttp import WSMsgType

from tercet.server.requests import SERVER
from tests.harness.bots import sets_on

IDS = count()

SECRET = "the-secret-of-every-site-in-these-tests"
HOST = {"Authorization": f"Bearer {SECRET}"}


class Unreliable:
    """A store whose appends go through `meddle(append)`, if that is set."""

    def __init__(self, store):
        self.store, self.meddle, self.well = store, None, True

    def __getattr__(self, name):
        return getattr(self.store, name)

    async def append(self, *arguments):
        async def append():
            await self.store.append(*arguments)

        await (self.meddle(append) if self.meddle else append())

    async def healthy(self):
        return self.well and await self.store.healthy()


class Client:
    """It reads all the time, so it answers pings at once. `heard` is everything so far."""

    def __init__(self, socket):
        self.socket, self.heard = socket, []
        self._news = asyncio.Event()
        self.reading = asyncio.create_task(self._read())

    async def _read(self):
        async for frame in self.socket:
            if frame.type is WSMsgType.TEXT:
                self.heard.append(frame.json())
                self._news.set()

    def all(self, type):
        return [message for message in self.heard if message["type"] == type]

    @property
    def view(self):
        return self.all("view")[-1]

    @property
    def scores(self):
        return [player["score"] for player in self.view["players"]]

    async def until(self, wanted):
        async with asyncio.timeout(30):
            while not (result := wanted()):
                self._news.clear()
                await self._news.wait()
        return result

    async def sees(self, wanted):
        return await self.until(lambda: self.all("view") and wanted(self.view))

    async def send(self, type, **fields):
        """Gives the `done`, `refused` or `welcome` that answers it."""
        id, start = fields.setdefault("id", f"id{next(IDS)}"), len(self.heard)
        await self.socket.send_json({"type": type, **fields})
        await self.until(lambda: any(m.get("id") == id for m in self.heard[start:]))
        answers = self.heard[start:]
        return next(m for m in answers if m.get("id") == id or m["type"] == "welcome")

    async def claim(self, **fields):
        return await self.send("claim", cards=sets_on(self.view)[0], **fields)

    async def closed(self):
        await asyncio.wait_for(self.reading, 30)
        return self.socket.close_code


class Site:
    def __init__(self, http):
        self.http, self.rooms, self.clients = http, http.app[SERVER].rooms, []

    async def open(self, game="set27", **options):
        response = await self.http.post("/api/rooms", json={"game": game, "options": options})
        assert response.status == 201
        room = await response.json()
        self.code, self.host_token = room["code"], room["host_token"]
        return self.code

    @property
    def room(self):
        return self.rooms.held[self.code]

    async def watch(self, **more):
        socket = await self.http.ws_connect(f"/api/rooms/{self.code}/socket", **more)
        self.clients.append(client := Client(socket))
        await client.sees(bool)
        return client

    async def join(self, **fields):
        client = await self.watch()
        welcome = await client.send("join", **fields)
        client.seat, client.token = welcome["seat"], welcome["token"]
        return client

    async def race(self, game="set27", **options):
        """Ann, who hosts, and Bo, with the cards on the table."""
        await self.open(game, **options)
        ann, bo = (
            await self.join(name="Ann", host_token=self.host_token),
            await self.join(name="Bo"),
        )
        await ann.send("start")
        await bo.sees(lambda view: view["phase"] == "playing")
        return ann, bo

    async def close(self):
        for client in self.clients:
            await client.socket.close()
            await client.closed()
        await self.http.close()
