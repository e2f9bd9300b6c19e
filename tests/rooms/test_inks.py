"""A room words its views in each player's inks, on a server and on the static site."""

import json

from tercet.cards.inks import asked_for
from tercet.offline.engine import Engine
from tests.rooms.memory_store import MemoryStore


async def test_a_verdict_names_each_readers_inks(offline):
    ann, bo = await offline.race()
    tab = await offline.join(asked_for({"inks": "orange,blue,black"}), token=bo.token)
    await ann.claim()
    usual, own = (client.view["last_verdict"]["checks"][2] for client in (bo, tab))
    assert own["values"] == usual["values"]
    said = usual["text"].replace("red", "orange").replace("green", "blue")
    assert own["text"] == said.replace("purple", "black") != usual["text"]


async def test_the_static_sites_engine_takes_inks_from_the_address():
    posted = []
    engine = Engine(MemoryStore(), lambda *message: posted.append(message))
    await engine.request(1, "/api/games/set27/art?inks=orange,blue,black")
    engine._maintaining.cancel()
    assert json.loads(posted[0][2])["000"]["label"] == "1 orange diamond"
