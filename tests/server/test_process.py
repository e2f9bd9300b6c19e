"""`tercet serve` as a process: starting, being refused, being stopped and being killed."""

import asyncio
import json
import resource
import signal
import socket
import subprocess
from collections import defaultdict

import aiohttp
import psutil
import pytest
from ifaddr import IP, Adapter

from tercet.cli.serve import greet
from tercet.games.log.fold import replay
from tercet.games.log.records import read_steps
from tercet.games.views.room import view
from tercet.rooms.messages import encode
from tercet.server import network
from tercet.store.location import open_store
from tests.harness.bots import dismiss, open_room, seat_bots, sets_on
from tests.harness.servers import Server


@pytest.fixture
async def http():
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.fixture
async def tasks(http):
    running = []
    yield running
    await dismiss(running)


async def test_after_kill_9_under_load_all_that_anyone_saw_is_there(tmp_path, http, tasks):
    seen, answered, moved = defaultdict(list), defaultdict(int), asyncio.Queue()

    async def play(code, bot):
        bot.heard = lambda message: message["type"] == "view" and seen[code].append(message)
        while not stop.is_set():
            if bot.view["phase"] != "playing":
                await bot.send("start")
            elif (await bot.send("claim", cards=sets_on(bot.view)[0]))["type"] == "done":
                answered[code] += 1
                moved.put_nowait(code)
            await asyncio.sleep(0.025)  # Under the limit on a socket's rate.

    with Server("--data", tmp_path / "games.db") as server:
        stop, players = asyncio.Event(), []
        for _ in range(8):
            room = await open_room(http, server.url, "set81")
            bots = await seat_bots(http, [server.url] * 3, room, tasks)
            await bots[0].send("start")
            players += [asyncio.create_task(play(room["code"], bot)) for bot in bots]
        for kill in range(6):
            moved = asyncio.Queue()
            for _ in range(20 + 13 * kill):
                await asyncio.wait_for(moved.get(), 60)
            server.kill()
            await asyncio.to_thread(server.start)
        stop.set()
        await asyncio.gather(*players)
    store = await open_store(tmp_path / "games.db")
    for code, views in seen.items():
        tables = list(replay(read_steps(await store.read(code))))
        stored = [json.loads(encode(view(table))) for table in tables]
        assert all(shown == stored[shown["seq"]] for shown in views)
        taken = sum(type(event).__name__ == "Taken" for t in tables for event in t.latest)
        assert taken == answered[code] > 0
    await store.close()


async def test_a_full_disk_refuses_moves_until_there_is_room_again(tmp_path, http, tasks):
    with Server("--data", tmp_path / "games.db", stderr=subprocess.PIPE) as server:
        (bot,) = await seat_bots(
            http, [server.url], await open_room(http, server.url, "set81"), tasks
        )
        await bot.send("start")
        process, unlimited = psutil.Process(server.process.pid), resource.RLIM_INFINITY
        process.rlimit(resource.RLIMIT_FSIZE, (1, unlimited))
        assert (await bot.send("claim", cards=sets_on(bot.view)[0]))["reason"] == "store-failed"
        assert (await http.get(f"{server.url}/healthz")).status == 503
        process.rlimit(resource.RLIMIT_FSIZE, (unlimited, unlimited))
        await bot.send("claim", cards=sets_on(bot.view)[0])
        assert bot.view["players"][0]["score"] == 1
    with server.process.stderr as log:
        assert json.loads(log.readline())["level"] == "error"


async def leave_a_request_unfinished(url):
    reader, writer = await asyncio.open_connection(*url.removeprefix("http://").split(":"))
    writer.write(b"POST /api/rooms HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n")
    writer.write(b"Expect: 100-continue\r\n\r\n")
    await reader.readline()
    writer.close()


async def test_sigterm_drains_and_the_log_is_json_without_secrets(tmp_path, http, monkeypatch):
    monkeypatch.setenv("TERCET_LOG_LEVEL", "info")
    monkeypatch.setenv("TERCET_METRICS", "1")
    with Server("--data", tmp_path / "games.db", stderr=subprocess.PIPE) as server:
        await leave_a_request_unfinished(server.url)
        room = await open_room(http, server.url, "set27")
        url = f"{server.url}/api/rooms/{room['code']}/socket"
        async with http.ws_connect(url, protocols=[room["host_token"]]) as link:
            await link.send_json({"type": "join", "name": "Ann", "host_token": room["host_token"]})
            _, welcome, _ = [await link.receive_json() for _ in range(3)]
            metrics = await (await http.get(f"{server.url}/metrics")).text()
            server.process.send_signal(signal.SIGTERM)
            assert (await link.receive()).data == 1012
        out, log = await asyncio.to_thread(server.process.communicate, timeout=30)
    assert server.process.returncode == 0
    assert "tercet_sockets 1.0" in metrics
    assert "tercet_steps_total 1.0" in metrics
    assert [json.loads(line)["event"] for line in log.splitlines()] == [
        "started",
        "room opened",
        "stopped",
    ]
    assert not any(secret in out + log for secret in (room["host_token"], welcome["token"], "Ann"))


async def test_a_stalled_reader_is_dropped_and_delays_nobody(tmp_path, http, tasks):
    with Server("--data", tmp_path / "games.db") as server:
        room = await open_room(http, server.url, "hunt", sets=14)
        (bot,) = await seat_bots(http, [server.url], room, tasks)
        await bot.send("start")
        for cards in sets_on(bot.view):  # Its final view is large.
            await bot.send("claim", cards=cards)
        url = f"{server.url}/api/rooms/{room['code']}/socket"
        stalled, pulses = await http.ws_connect(url), []
        bot.heard = lambda message: message["type"] == "pulse" and pulses.append(message)
        for _ in range(40):
            hosts = await http.ws_connect(url)
            await hosts.send_json({"type": "join", "host_token": room["host_token"]})
            for turn in range(150):
                await hosts.send_json({"type": "lock", "on": turn % 2 == 0})
            await hosts.send_json({"type": "lock", "id": "last"})
            while (await hosts.receive_json()).get("id") != "last":
                pass
            await hosts.close()
            await bot.send("pulse")
            if pulses[-1]["watchers"] == 0:
                break
        assert pulses[-1]["watchers"] == 0
        await stalled.close()


def test_a_busy_port_is_named_and_nothing_is_made(tercet, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        ran = tercet("serve", "--no-open", "--port", port, "--data", "games.db")
    assert (ran.status, list(tmp_path.iterdir())) == (2, [])
    assert f"Port {port} is in use" in ran.err


@pytest.mark.parametrize(
    ("option", "value", "says"),
    [
        ("--game", "missing.toml", "missing.toml"),
        ("--public-url", "example.org/cards", "https://example.org"),
        ("--public-url", "https://my site", "https://example.org"),
        ("--public-url", "https://bücher.example", "ASCII"),
        ("--trusted-proxy", "nginx", "not an address"),
        ("--lan", "--host=127.0.0.1", "leave one out"),
    ],
)
def test_a_mistaken_option_gets_one_sentence(tercet, option, value, says):
    """No store can be a folder, so a server that missed the mistake would stop too."""
    ran = tercet("serve", "--no-open", "--port", 0, "--data", ".", option, value)
    assert (ran.status, ran.err.count("\n")) == (2, 1)
    assert says in ran.err


def adapters(**addresses):
    return [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in addresses.items()]


LAPTOP = adapters(lo="127.0.0.1", docker0="172.17.0.1", wlan0="10.1.2.3", eth0="127.0.0.9")


@pytest.mark.parametrize(
    ("host", "lan", "network_cards", "here", "says"),
    [
        (None, False, LAPTOP, "127.0.0.1", "invitation can let phones join"),
        (None, True, LAPTOP, "127.0.0.1", "join at http://10.1.2.3:80\n█"),
        ("::", False, LAPTOP, "[::1]", "join at http://10.1.2.3:80\nPress"),
        ("10.0.0.7", False, LAPTOP, "10.0.0.7", "join at http://10.0.0.7:80\nPress"),
        (None, True, adapters(lo="127.0.0.1"), "127.0.0.1", "on no network"),
    ],
)
def test_the_terminal_says_how_phones_join(capsys, host, lan, network_cards, here, says):
    """These addresses are only printed: nothing listens or connects."""
    greet(*network.urls(network.host_to_listen_on(host, lan), 80, network_cards), lan)
    out = capsys.readouterr().out
    assert out.startswith(f"Tercet is running at http://{here}:80\n")
    assert says in out


def test_an_ipv6_listener_takes_ipv4_clients_too():
    """A server on "::" announces an IPv4 address. This shows the same without leaving loopback."""
    with (
        network.listen("::ffff:127.0.0.1", 0) as listener,
        socket.create_connection(("127.0.0.1", listener.getsockname()[1]), 5) as client,
    ):
        accepted, peer = listener.accept()
        accepted.close()
        assert peer[:2] == ("::ffff:127.0.0.1", client.getsockname()[1])
