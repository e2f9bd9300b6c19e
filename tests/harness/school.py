"""A teacher and her pupils, over real sockets, for benchmarks and tests."""

import asyncio
import secrets
from collections.abc import AsyncIterator

import aiohttp

from tests.harness.bots import PATIENCE_SECONDS, Bot, Json


class Teacher:
    """She asks again, as her page does, until a server answers."""

    def __init__(self, http: aiohttp.ClientSession, url: str) -> None:
        self._http, self._url = http, url
        self.code = self.token = ""
        self.pupils: list[str] = []

    async def open(self, game: str, pupils: int, **more: object) -> None:
        """Open a class, which its pupils all join in the same instant."""
        opened = await self._ask("/api/classes", "", {"game": game, **more})
        self.code, self.token = opened["code"], opened["teacher_token"]
        self.pupils = [secrets.token_hex(16) for _ in range(pupils)]
        await asyncio.gather(
            *(
                self.ask("/pupils", {"name": f"Pupil {number}", "new_token": token})
                for number, token in enumerate(self.pupils)
            )
        )

    async def seat_pupils(self, tasks: list[asyncio.Task[None]]) -> list[list[Bot]]:
        """A bot for each pupil, by group. Their tasks are added to `tasks`, to cancel."""
        groups: dict[str, list[Bot]] = {}
        for token in self.pupils:
            seat = await self._ask(f"/api/classes/{self.code}/seat", token, None)
            bot = Bot(self._http, self._url, seat["room"], token=seat["token"])
            groups.setdefault(seat["room"], []).append(bot)
            tasks.append(asyncio.create_task(bot.run()))
        await asyncio.gather(*(bot.until(bool) for bots in groups.values() for bot in bots))
        return [groups[group["room"]] for group in (await self.ask())["groups"]]

    async def overviews(self) -> AsyncIterator[Json]:
        async with self._http.ws_connect(f"{self._url}/api/classes/{self.code}/socket") as socket:
            await socket.send_json({"token": self.token})
            async for frame in socket:
                yield frame.json()

    async def say(self, type: str, **fields: object) -> Json:
        return await self.ask("/commands", {"type": type, **fields})

    async def ask(self, rest: str = "", body: Json | None = None) -> Json:
        return await self._ask(f"/api/classes/{self.code}{rest}", self.token, body)

    async def _ask(self, path: str, token: str, body: Json | None) -> Json:
        method, headers = "POST" if body else "GET", {"Authorization": f"Bearer {token}"}
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                try:
                    response = await self._http.request(
                        method, self._url + path, json=body, headers=headers
                    )
                    async with response:
                        if response.status < 500:
                            response.raise_for_status()
                            answer: Json = await response.json()
                            return answer
                except aiohttp.ClientConnectionError:
                    pass
                await asyncio.sleep(0.1)
