"""Listening, and what only the host's own computer may do. Every address here is a loopback one."""

import asyncio
import resource
from ipaddress import ip_network
from unittest.mock import Mock

import aiohttp
import pytest
from ifaddr import IP, Adapter

from benchmarks.servers import Server
from tercet.server import network
from tercet.server.listening import Listening
from tercet.server.requests import LISTENING
from tercet.server.run import allow_many_files


@pytest.fixture
async def home(site, monkeypatch):
    """The site as `serve` listens for it, on a computer with two more addresses."""
    monkeypatch.setattr(Listening, "addresses", lambda _: {"127.0.0.2": "a", "127.0.0.3": "b"})
    listening, listener = site.http.app[LISTENING], network.listen("127.0.0.1", 0)
    listening.start(listener, site.http.server.runner.server)
    async with aiohttp.ClientSession(f"http://127.0.0.1:{listener.getsockname()[1]}") as http:
        yield http
    await listening.close()


async def test_the_host_lets_phones_join_and_may_choose_another_address(site, home):
    code = await site.open()
    assert not (await (await home.get(f"/api/rooms/{code}")).json())["reachable"]
    opened = []
    for wanted in ({}, {}, {"address": "127.0.0.3"}):
        opened.append((await (await home.post("/api/host/open", json=wanted)).json())["address"])
    assert [network.hostname(url) for url in opened] == ["127.0.0.2", "127.0.0.2", "127.0.0.3"]
    async with aiohttp.ClientSession(opened[0]) as phone:
        room = await (await phone.get(f"/api/rooms/{code}")).json()
    assert (room["reachable"], room["invite"]) == (True, f"{opened[2]}/r/{code}")
    assert (await home.post("/api/host/open", json={"address": "127.0.0.4"})).status == 404


@pytest.mark.parametrize(
    ("settings", "headers"),
    [
        ({}, {"Origin": "http://elsewhere.example"}),
        ({}, {"X-Forwarded-For": "127.0.0.1"}),
        ({}, {"Forwarded": "for=127.0.0.1"}),
        ({"loopback": False}, {"Host": "elsewhere.example"}),
        ({"public": True}, {}),
        ({"proxies": (ip_network("127.0.0.1"),)}, {}),
    ],
)
async def test_nobody_else_can_open_or_stop_it(make_site, monkeypatch, settings, headers):
    monkeypatch.setattr(Listening, "addresses", lambda _: {"127.0.0.2": "a"})
    site = await make_site(**settings)
    for path in ("/api/host/open", "/api/host/stop"):
        assert (await site.http.post(path, json={}, headers=headers)).status == 403
    assert "127.0.0.2" not in await (await site.http.get("/api/host", headers=headers)).text()
    assert not site.http.app[LISTENING].stop.is_set()


async def test_another_device_cannot_stop_it(site, monkeypatch):
    monkeypatch.setattr(aiohttp.web.Request, "remote", "192.0.2.7")  # Only what the server is told.
    assert (await site.http.post("/api/host/stop")).status == 403


async def test_a_failed_accept_does_not_end_the_listening(home, monkeypatch):
    loop = asyncio.get_running_loop()
    accept, faults = loop.sock_accept, [ConnectionResetError()] * 2

    async def flaky(listener):
        if faults:
            raise faults.pop()
        return await accept(listener)

    monkeypatch.setattr(loop, "sock_accept", flaky)
    for _ in range(3):
        assert (await home.get("/api/games", headers={"Connection": "close"})).status == 200
    assert not faults


async def test_a_second_start_finds_the_first_and_stop_ends_it(tmp_path, tercet):
    with Server("--data", tmp_path / "games.db") as server:
        again = ("serve", "--no-open", "--port", server.port, "--data")
        ran = tercet(*again, tmp_path / "games.db")
        assert (ran.status, ran.out) == (0, f"Tercet is running at {server.url}\n")
        assert "is in use" in tercet(*again, tmp_path / "other.db").err
        async with aiohttp.ClientSession() as http:
            assert (await http.post(f"{server.url}/api/host/stop")).status == 200
        assert server.process.wait(20) == 0


async def test_a_flooding_client_is_told_why_it_was_closed(tmp_path):
    with Server("--data", tmp_path / "games.db") as server:
        async with aiohttp.ClientSession(server.url) as http:
            room = await (await http.post("/api/rooms", json={"game": "set27"})).json()
            flooding = await http.ws_connect(f"/api/rooms/{room['code']}/socket")
            for _ in range(1500):
                await flooding.send_str('{"type": "pulse"}' + " " * 500)
            async for _ in flooding:
                pass
            assert flooding.close_code == 1008


@pytest.mark.parametrize(
    "other", ["bridge100", "lxdbr0", "podman0", "utun3", "Hyper-V Virtual Ethernet Adapter", "x1"]
)
@pytest.mark.parametrize("wifi", ["en0", "wlp3s0", "Intel(R) Wi-Fi 6 AX201", "enp0s31f6"])
def test_a_real_network_is_offered_before_any_other(wifi, other):
    cards = {other: "192.168.64.1", wifi: "10.9.8.7"}
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in cards.items()]
    assert list(network.lan_addresses(adapters).values()) == [wifi, other]


def test_unlimited_files_are_raised_as_far_as_the_system_allows(monkeypatch):
    unlimited = 2**63 - 1
    monkeypatch.setattr(resource, "RLIM_INFINITY", unlimited)
    monkeypatch.setattr(resource, "getrlimit", lambda _: (256, unlimited))
    monkeypatch.setattr(resource, "setrlimit", Mock(side_effect=[ValueError, ValueError, None]))
    allow_many_files()
    resource.setrlimit.assert_called_with(resource.RLIMIT_NOFILE, (10_240, unlimited))
