"""Nobody gets where they do not belong, and nothing sent can break a room."""

import asyncio
import json
import re
from contextlib import ExitStack, closing
from ipaddress import ip_network

import aiohttp
import pytest
from aiohttp.test_utils import make_mocked_request
from hypothesis import given, settings
from hypothesis import strategies as st

from tercet.cards.dice import Dice
from tercet.games.commands import RefusalError
from tercet.games.log.fold import replay
from tercet.games.log.records import read_steps
from tercet.rooms.messages import id_of, kinds, read_message
from tercet.rooms.runtime import RoomLimits
from tercet.server.limits import AddressLimits, Limits
from tercet.server.requests import client_address
from tercet.server.settings import Settings
from tests.harness.bots import sets_on
from tests.rooms.offline import ManualClock
from tests.server.school import Lesson

TYPES = list(kinds())
FIELDS = sorted({"type", *(field for kind in kinds().values() for field in kind.__struct_fields__)})
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(TYPES),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(FIELDS), inner),
    max_leaves=6,
)
MESSAGES = st.builds(
    lambda type, fields: json.dumps({"type": type, **fields}).encode(),
    st.sampled_from(TYPES),
    st.dictionaries(st.sampled_from(FIELDS), VALUES, max_size=3),
)


@settings(max_examples=400)
@given(st.binary() | MESSAGES, st.integers(0, 60), st.binary(max_size=2))
def test_the_decoder_gives_a_message_or_a_refusal(data, place, noise):
    for sent in (data, data[:place] + noise + data[place:]):
        try:
            outcome = read_message(sent).__struct_config__.tag
        except RefusalError as refusal:
            outcome = refusal.reason
        assert outcome in (*TYPES, "bad-message", "too-large")
        assert isinstance(id_of(sent), str | int | None)


@pytest.mark.parametrize(
    ("text", "reason", "says"),
    [
        ('{"type": "clam"}', "bad-message", "Did you mean “claim”"),
        ('{"type": "deal", "order": []}', "bad-message", "no message of type"),
        ('{"type": "claim"}', "bad-message", "cards"),
        ('{"type": "join", "name": "\\ud800"}', "bad-message", "JSON"),
        ("[" * 2000 + "]" * 2000, "too-large", "8 deep"),
        ('"' + "x" * 5000 + '"', "too-large", "4096"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_message_is_told_what_is_wrong(text, reason, says):
    with pytest.raises(RefusalError, match=says) as caught:
        read_message(text.encode())
    assert caught.value.reason == reason


def test_brackets_in_a_name_are_not_nesting():
    assert read_message(b'{"type": "join", "name": "\\"[[[[[[[[[[[["}').name == '"' + "[" * 12


@pytest.mark.parametrize("game", ["set27", "trios", "hunt", "chain"])
async def test_random_commands_are_all_answered_and_leave_one_history(site, game):
    dice, clients = Dice(game), [*await site.race(game, late_join=True), await site.watch()]
    for _ in range(350):
        client = dice.choice(clients)
        table = client.view["table"]
        cards = dice.choice([*sets_on(client.view)[:3], dice.shuffled(table)[:3]])
        fields = {
            "cards": cards,
            "checks": dict.fromkeys(["count", "shape", "frame"], "different"),
            "on": dice.random() < 0.4,
            "agreed": True,
            "player": dice.below(9) - 1,
            "name": "Cy",
            "seat": dice.choice([None, None, None, dice.below(9) - 1]),
            "options": dice.choice([{"fair": False}, {"table": 9}, {"sets": 4}, {"x": 1}]),
        }
        await client.send(dice.choice([*TYPES, "claim", "propose", "join", "start"]), **fields)
    for client in clients:
        await client.sees(lambda view: view["seq"] == site.room.state.seq)
    views = {view["seq"]: view for view in clients[0].all("view")}
    assert len(views) > 15
    assert all(views.get(view["seq"], view) == view for view in clients[1].all("view"))
    shown = site.room.state
    steps = read_steps(await site.rooms.store.read(site.code))
    assert list(replay(steps))[shown.seq] == shown


async def test_a_burst_of_100_is_served_but_a_flood_is_closed(site):
    ann, bo = await site.race()
    await asyncio.gather(*(bo.send("more", on=False) for _ in range(100)))
    assert bo.all("refused") == []
    await asyncio.gather(*(bo.socket.send_str("{}") for _ in range(2000)), return_exceptions=True)
    await bo.closed()
    assert (await ann.claim())["type"] == "done"


async def test_a_huge_message_closes_only_its_own_socket(site):
    ann, bo = await site.race()
    await bo.socket.send_str("x" * 70_000)
    await bo.closed()
    assert (await ann.claim())["type"] == "done"


async def test_foreign_origins_and_host_names_are_refused(make_site):
    site = await make_site(address="https://cards.example")
    await site.open()
    for origin in (str(site.http.make_url("")), "https://cards.example"):
        await site.watch(origin=origin)
    for origin in ("https://other.example", "null", "http://127.0.0.1:1", "http://cards.example"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await site.watch(origin=origin)
        posted = await site.http.post(
            "/api/rooms", json={"game": "set27"}, headers={"Origin": origin}
        )
        assert posted.status == 403
    hosts = {"localhost:1": 200, "[::1]": 200, "cards.example": 200, "127.0.0.1.x.example": 403}
    for host, status in hosts.items():
        assert (await site.http.get("/", headers={"Host": host})).status == status


async def test_pages_carry_a_strict_policy_and_are_compressed_and_cached(site):
    page = await site.http.get("/")
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert page.headers["Content-Encoding"] in ("gzip", "deflate")
    assert page.headers["Cache-Control"] == "no-store"  # So an upgrade shows at once.
    for path in re.findall(r'"(/static/[^"]+)"', await page.text()):
        assert "immutable" in (await site.http.get(path)).headers["Cache-Control"]
    assert (await site.http.get("/static/0123456789ab/js/main.js")).status == 404
    icon = await site.http.get("/static/icon.svg")
    assert icon.headers["Cache-Control"] == "no-cache"
    again = await site.http.get("/static/icon.svg", headers={"If-None-Match": icon.headers["ETag"]})
    assert again.status == 304
    assert (await site.http.get("/static/..%2f__init__.py")).status == 404
    assert (await site.http.get("/metrics")).status == 404


@pytest.mark.parametrize(
    ("body", "status", "reason"),
    [
        ('{"game": "chess"}', 400, "no-game"),
        ('{"game": "./pyproject.toml"}', 400, "no-game"),
        ('{"game": "set27", "options": {"penalty": 3}}', 400, "bad-option"),
        ('{"game": "hunt", "options": {"sets": 15}}', 400, "bad-option"),
        ('{"game": "set27", "penalty": "none"}', 400, "bad-message"),
        ("game=set27", 400, "bad-message"),
        ("x" * 100_000, 413, "too-large"),
    ],
    ids=lambda value: str(value)[:30],
)
async def test_a_bad_request_for_a_room_is_refused(site, body, status, reason):
    response = await site.http.post("/api/rooms", data=body)
    assert (response.status, (await response.json())["reason"]) == (status, reason)


@pytest.mark.parametrize(
    ("request_", "status"),
    [
        (b"POST /api/rooms|Host: localhost|Content-Encoding: gzip|Content-Length: 2||{}", 400),
        (b"GET /api/rooms/CODE|Host: \xff.localhost||", 403),
        (
            b"GET /api/rooms/CODE/socket|Host: localhost|Connection: upgrade|Upgrade: websocket|"
            b"Sec-WebSocket-Version: 13|Sec-WebSocket-Key: \xff||",
            400,
        ),
    ],
    ids=["body", "host", "key"],
)
async def test_a_garbled_request_is_refused_and_is_no_fault_of_the_servers(site, request_, status):
    request_ = request_.replace(b"CODE", (await site.open()).encode())
    reader, writer = await asyncio.open_connection(site.http.host, site.http.port)
    with closing(writer):
        writer.write(request_.replace(b"|", b" HTTP/1.1|", 1).replace(b"|", b"\r\n"))
        assert int((await reader.readline()).split()[1]) == status


async def test_new_rooms_and_guesses_are_throttled_but_known_rooms_still_answer(make_site):
    elsewhere = await (await make_site()).open()
    site = await make_site(clock=ManualClock(), address_limits=AddressLimits(rooms_a_minute=1))
    code = await site.open()
    assert (await site.http.post("/api/rooms", json={"game": "set27"})).status == 429
    paths = ["/r/22222{:03}", "/api/rooms/x{}", "/api/rooms/33333{:03}/art"]
    paths = [path.format(n) for n in range(45) for path in paths]
    statuses = [(await site.http.get(path)).status for path in paths]
    assert statuses == [404] * 100 + [429] * 35
    assert (await site.http.get(f"/api/rooms/{elsewhere}")).status == 429
    assert (await site.http.get(f"/api/rooms/{code}")).status == 200


async def test_a_prankster_can_neither_guess_a_class_at_his_address_nor_lock_it_out(make_site):
    site = await make_site(clock=ManualClock(), address_limits=AddressLimits(guess_burst=1))
    lesson = await Lesson(site).open(pupils=1)
    room = (await lesson.seat(lesson.tokens[0]))["room"]
    async with aiohttp.ClientSession(site.http.make_url("")) as prankster:
        assert (await prankster.get("/api/rooms/22222222")).status == 404
        for path in (f"{lesson.path}/door", f"/api/rooms/{room}", "/api/rooms/33333333"):
            assert (await prankster.get(path)).status == 429
    assert (await lesson.connect(lesson.tokens[0])).seat == 0


async def test_one_miscopied_link_locks_nobody_out(make_site):
    elsewhere = await (await make_site()).open()
    site = await make_site(clock=ManualClock())
    paths = ["/r/22222222", "/api/rooms/22222222", "/api/rooms/22222222/art"] * 45
    assert {(await site.http.get(path)).status for path in paths} == {404}
    assert (await site.http.get(f"/api/rooms/{elsewhere}")).status == 200


async def test_a_full_room_or_server_refuses_more_and_plays_on(make_site):
    site = await make_site(limits=RoomLimits(rooms=1, clients=2))
    ann, _ = await site.race()
    for code in (site.code, await site.open()):
        site.code = code
        with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
            await site.watch()
    assert (await ann.claim())["type"] == "done"


async def test_reading_past_games_without_end_is_refused(make_site):
    site = await make_site(clock=ManualClock(), address_limits=AddressLimits(replay_burst=2))
    room = await (await site.http.post("/api/rooms", json={"game": "set27"})).json()
    asked = [f"/api/rooms/{room['code']}/games/1{ending}" for ending in ("", "/review") * 2]
    assert [(await site.http.get(path)).status for path in asked] == [404, 404, 429, 429]


def test_only_so_many_addresses_are_remembered():
    used = Limits(AddressLimits(rooms_a_minute=1, remembered=2), ManualClock().now)
    for address in ("first", "second", "third", "first"):
        used.rooms.take(address)
    with pytest.raises(RefusalError):
        used.rooms.take("third")


async def test_a_school_behind_one_address_fits_within_the_limits():
    clock = ManualClock()
    used = Limits(AddressLimits(), clock.now)
    for _ in range(120):
        used.rooms.take("school")
    with pytest.raises(RefusalError):
        used.rooms.take("school")
    await clock.advance(0.5)
    used.rooms.take("school")
    with ExitStack() as sockets:
        for address in ["school"] * 10_000 + ["home"]:
            sockets.enter_context(used.sockets.one_for(address))
        with pytest.raises(RefusalError):
            sockets.enter_context(used.sockets.one_for("school"))
    assert used.sockets.held == 0


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("192.0.2.1", "198.51.100.7", "192.0.2.1"),
        ("127.0.0.1", "203.0.113.9, 198.51.100.7", "198.51.100.7"),
        ("127.0.0.1", "198.51.100.7, 127.0.0.2", "198.51.100.7"),
        ("127.0.0.1", "nonsense", "127.0.0.1"),
        ("2001:db8::1:2:3:4", "", "2001:db8::/64"),
    ],
)
def test_forwarded_addresses_are_believed_only_from_named_proxies(peer, forwarded, client):
    settings = Settings(games={}, proxies=(ip_network("127.0.0.0/8"),))
    request = make_mocked_request("GET", "/", {"X-Forwarded-For": forwarded})
    assert client_address(request.clone(remote=peer), settings) == client
