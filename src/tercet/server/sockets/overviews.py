"""Sending a teacher her class's overview every second, over a WebSocket."""

import asyncio
from contextlib import suppress

from aiohttp import WSMsgType, web
from msgspec import json

from tercet.api.problems import problem
from tercet.classes.live import LiveClass
from tercet.classes.messages import Watching
from tercet.classes.registry import Classes
from tercet.games.commands import RefusalError
from tercet.rooms.messages import decode
from tercet.rooms.replies import Refused
from tercet.server.limits import Bucket
from tercet.store import StoreError

TOKEN_SECONDS = 10


async def serve(socket: web.WebSocketResponse, classes: Classes, live: LiveClass) -> None:
    """Until the socket closes. Nothing is sent before the teacher's token has come."""
    clock = live.runtime.clock
    allowance = Bucket(20, 1, clock.now())

    async def hear() -> Watching | None:
        while (frame := await socket.receive()).type is not WSMsgType.TEXT:
            if frame.type is not WSMsgType.PING or not allowance.take(clock.now()):
                return None
            await socket.pong(frame.data)
        asked = decode(frame.data.encode(), Watching)
        live.check_teacher(asked.token)
        return asked if allowance.take(clock.now()) else None

    async def tell(ranked: bool) -> None:
        while not live.rooms.draining:
            await _send(socket, await classes.keep(live).overview(ranked))
            await clock.sleep(1.005 - clock.now() % 1)  # On the second, with every other class's.

    with suppress(TimeoutError, ConnectionError):
        try:
            asked = await asyncio.wait_for(hear(), TOKEN_SECONDS)
            while asked:
                tasks = asyncio.create_task(hear()), asyncio.create_task(tell(asked.ranking))
                try:
                    asked = await next(asyncio.as_completed(tasks))
                finally:
                    for task in tasks:
                        task.cancel()
                    await asyncio.gather(*tasks, return_exceptions=True)
        except (RefusalError, StoreError) as error:
            why = problem(error)
            await _send(socket, Refused(why.reason, why.message))
    await socket.close()


async def _send(socket: web.WebSocketResponse, message: object) -> None:
    await socket.send_frame(json.encode(message), WSMsgType.TEXT)
