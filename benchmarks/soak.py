"""Two bounded soaks of a real server: python -m benchmarks.soak [--kills 1000] [--messages 1000000]

Kills: rooms of bots race while the server gets `kill -9` at a random moment, soon after each room
has resumed. Afterwards, every view and every confirmed claim is compared with the store.

Messages: seated players in running games send generated junk, and claims that are no set. None may
score, and the server may log nothing.
"""

import argparse
import asyncio
import json
import random
import sys
import time
from collections import Counter
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp

from tercet.rooms.messages import kinds
from tercet.server.limits import MESSAGE_BURST
from tests.harness.bots import PULSE, Json, open_room, sets_on
from tests.harness.crowd import Witness, audit, crowd, wait_until
from tests.harness.servers import Server

KILLS_A_CROWD = 25
MESSAGES_A_SOCKET = MESSAGE_BURST - 10
FIELDS = ("cards", "seat", "id", "on", "player", "options", "checks", "token", "step", "game", "")
ODD = (None, True, -1, 2**70, 1e308, "", "0000", "\ud800", "<b>{x}", "' OR 1=1", "\0", "é" * 3000)
KINDS = [kind for kind in kinds() if kind not in ("leave", "remove", "pause", "give_up", "pulse")]


def kill(server: Server, data: Path, kills: int, dice: random.Random) -> list[str]:
    faults, claims = [], 0
    for first in range(0, kills, KILLS_A_CROWD):
        with crowd(server, rooms=4, seats=2, pause=0.03) as players:
            for _ in range(min(KILLS_A_CROWD, kills - first)):
                time.sleep(dice.uniform(0, 0.05))
                server.kill()
                since = time.monotonic()
                server.start()
                wait_until(partial(all_resumed, players, since))
        faults += audit(data, players)
        claims += sum(len(player.scored) for player in players)
        print(f"{min(kills, first + KILLS_A_CROWD)} kills", end="\r", flush=True)
    print(f"{kills} kills, {claims} confirmed claims, {len(faults)} faults", flush=True)
    return faults


def all_resumed(players: list[Witness], since: float) -> bool:
    back = {p.code for p in players if p.welcomed[-1] > since and p.scored_since(p.welcomed[-1])}
    return back == {player.code for player in players}


def value(dice: random.Random, depth: int = 0) -> object:
    match dice.randrange(3 if depth > 3 else 5):
        case 3:
            return [value(dice, depth + 1) for _ in range(dice.randrange(4))]
        case 4:
            return {dice.choice(FIELDS): value(dice, depth + 1) for _ in range(dice.randrange(3))}
    return dice.choice(ODD)


def junk(dice: random.Random, view: Json) -> bytes:
    cards = dice.choices(view["table"], k=dice.randrange(6))
    if sorted(cards) in map(sorted, sets_on(view)):
        cards.pop()
    fields = {dice.choice(FIELDS): value(dice) for _ in range(dice.randrange(1, 3))}
    whole = json.dumps({"type": dice.choice(KINDS), **fields}).encode()[:60_000]
    return dice.choice(
        (
            whole,
            whole,
            whole[: dice.randrange(len(whole))],
            json.dumps({"type": "claim", "cards": cards}).encode(),
            dice.randbytes(dice.randrange(60)),
            b"[" * dice.randrange(3000),
        )
    )


async def pester(http: aiohttp.ClientSession, url: str, dice: random.Random) -> Counter[str]:
    """One guest's burst in a new game. Gives what it was told."""
    room, told = await open_room(http, url, "set81", penalty="none"), Counter[str]()
    address = f"{url}/api/rooms/{room['code']}/socket"
    async with http.ws_connect(address) as host, http.ws_connect(address) as guest:
        await guest.send_json({"type": "join", "name": "Guest"})
        while (await guest.receive_json())["type"] != "welcome":
            pass
        await host.send_json({"type": "join", "host_token": room["host_token"]})
        await host.send_json({"type": "start"})
        while not (view := await guest.receive_json()).get("table"):
            pass
        for _ in range(MESSAGES_A_SOCKET):
            await guest.send_frame(junk(dice, view), aiohttp.WSMsgType.BINARY)
        await guest.send_str(PULSE)
        await guest.send_json({"type": "lock", "id": "last"})
        while (heard := await guest.receive_json(timeout=60)).get("id") != "last":
            told[heard.get("reason", heard["type"])] += 1
            told["scored"] += any(p.get("score") for p in heard.get("players", ()))
    return told


async def flood(url: str, messages: int) -> list[str]:
    told = Counter[str]()
    seeds = range(-(-messages // MESSAGES_A_SOCKET))
    waiting = iter(seeds)

    async def work() -> None:
        for seed in waiting:
            told.update(await pester(http, url, random.Random(seed)))

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        await asyncio.gather(*(work() for _ in range(100)))
    print(f"{len(seeds) * MESSAGES_A_SOCKET} messages: {dict(told.most_common())}")
    return ["Junk scored."] if told["scored"] else []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--messages", type=int, default=1_000_000)
    asked = parser.parse_args()
    with TemporaryDirectory() as folder, Path(folder, "log").open("a+") as log:
        data = Path(folder, "soak.db")
        with Server("--data", data, "--rooms-per-minute", 10**6, stderr=log) as server:
            faults = kill(server, data, asked.kills, random.Random(0))
            faults += asyncio.run(flood(server.url, asked.messages))
        log.seek(0)
        faults += log.readlines()
    sys.exit("\n".join(faults[:20]) or print("Nothing was lost, doubled, scored or logged."))


if __name__ == "__main__":
    main()
