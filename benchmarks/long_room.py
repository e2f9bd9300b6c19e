"""What a room of many games costs to export and to open, and what that costs other rooms.

Six devices open the room at once on a server that has just started, asking for all that a page
does. Meanwhile a player in another room locks and unlocks it, and the longest wait is kept.
"""

import argparse
import asyncio
import resource
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp

from tercet.cards.dice import Dice
from tercet.games import commands as c
from tercet.games.files import load_game
from tercet.games.log.fold import replay
from tercet.games.log.records import write_step
from tercet.games.rules import advance, opening
from tercet.store.database import StoredRoom
from tercet.store.location import connect
from tests.harness.servers import Server

CODE = "22222222"


def played(games: int) -> list[bytes]:
    """The steps of one player's games of Set."""
    game = load_game("set81")
    steps = [opening(game, game.options, "")]
    (state,) = replay(steps)

    def do(seat: int | None, command: c.Command) -> None:
        nonlocal state
        step, state = advance(state, seat, command, 5 * len(steps), time.time())
        steps.extend([step] if step else [])

    do(None, c.Sit("Ann", "hash"))
    for number in range(games):
        do(None, c.Deal(game.way.deal(game, state.options, Dice(number))))
        while not state.ended:
            do(0, c.Claim(state.claims()[0]))
    return [write_step(step) for step in steps]


def export_seconds(path: Path) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "tercet", "store", "export", "--data", str(path)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - sum(before[:2])


async def opening_cost(server: Server) -> tuple[float, float]:
    """The server's CPU seconds, and the longest wait in the other room."""
    async with aiohttp.ClientSession(server.url, raise_for_status=True) as http:

        async def device() -> None:
            room = f"/api/rooms/{CODE}"
            for path in (f"/r/{CODE}", f"{room}/guide", f"{room}/art", room, f"{room}/games/1"):
                await (await http.get(path)).read()
            async with http.ws_connect(f"{room}/socket") as socket:
                await socket.receive()

        other = await (await http.post("/api/rooms", json={"game": "set27"})).json()
        async with http.ws_connect(f"/api/rooms/{other['code']}/socket") as socket:
            await socket.send_json(
                {"type": "join", "name": "Bo", "host_token": other["host_token"]}
            )
            before, waits = server.cpu_seconds(), list[float]()
            devices = asyncio.gather(*(device() for _ in range(6)))
            while not devices.done():
                asked = time.perf_counter()
                await socket.send_json(
                    {"type": "lock", "on": len(waits) % 2 == 0, "id": len(waits)}
                )
                while "id" not in (answer := await socket.receive_json()):
                    pass
                assert answer["type"] == "done", answer
                waits.append(time.perf_counter() - asked)
                await asyncio.sleep(0.03)
            await devices
            return server.cpu_seconds() - before, max(waits)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[190, 1900])
    print("games   steps  export CPU  opening CPU  longest wait elsewhere")
    for games in parser.parse_args().games:
        with TemporaryDirectory() as folder:
            path, steps = Path(folder) / "tercet.db", played(games)
            with closing(connect(path, None, serving=True)) as database:
                database.put([StoredRoom(CODE, 0, int(time.time()), steps)])
            export = export_seconds(path)
            with Server("--data", path) as server:
                cpu, wait = asyncio.run(opening_cost(server))
        print(f"{games:5}  {len(steps):6}  {export:8.2f} s  {cpu:9.2f} s  {wait * 1e3:19.0f} ms")


if __name__ == "__main__":
    main()
