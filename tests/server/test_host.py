"""Listening, and what only the host may do. Every address here is a loopback one."""

import asyncio
import subprocess
import sys
import webbrowser
from unittest.mock import Mock
from urllib.request import urlopen

import aiohttp
import pytest
from ifaddr import IP, Adapter

from scripts.windows import launcher
from tercet.server import network
from tercet.server.assets import qr_svg
from tercet.server.process.listening import Listening
from tercet.server.requests import SERVER
from tercet.server.secret import secret_file
from tests.harness.servers import Server
from tests.server.clients import HOST, SECRET
from tests.server.school import Lesson, bearer
from tests.server.test_designs import BLANK


@pytest.fixture
async def home(site, monkeypatch):
    """The site as `serve` listens for it, on a computer with two more addresses."""
    monkeypatch.setattr(Listening, "addresses", lambda _: {"127.0.0.2": "a", "127.0.0.3": "b"})
    listening, listener = site.http.app[SERVER].listening, network.listen("127.0.0.1", 0)
    listening.start(listener, site.http.server.runner.server)
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    async with aiohttp.ClientSession(url, headers=HOST) as http:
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


@pytest.fixture
async def forwarded(site):
    """A visitor who comes through a plain forwarder, as with `ssh -R`, which adds no header."""

    async def carry(reader, writer):
        while chunk := await reader.read(65536):
            writer.write(chunk)
        writer.close()

    async def forward(reader, writer):
        replies, requests = await asyncio.open_connection("127.0.0.1", site.http.port)
        await asyncio.gather(carry(reader, requests), carry(replies, writer))

    async with await asyncio.start_server(forward, "127.0.0.1", 0) as forwarder:
        url = f"http://127.0.0.1:{forwarder.sockets[0].getsockname()[1]}"
        async with aiohttp.ClientSession(url, cookie_jar=aiohttp.CookieJar(unsafe=True)) as http:
            yield http


@pytest.mark.parametrize("guess", ["", SECRET[:-1], "é"])
async def test_an_address_gives_no_rights(site, forwarded, monkeypatch, guess):
    monkeypatch.setattr(Listening, "addresses", lambda _: {"127.0.0.2": "a"})
    await forwarded.get("/host", params={"secret": guess})
    forwarded.headers["Authorization"] = f"Bearer {guess}"
    for path in ("host/open", "host/tunnel", "host/stop", "design/offer", "design/picture"):
        assert (await forwarded.post(f"/api/{path}", json=BLANK)).status == 403
    told = await (await forwarded.get("/api/host")).json()
    assert (told["here"], told["addresses"]) == (False, {})
    assert not site.http.app[SERVER].listening.stop.is_set()


TUNNEL = "https://friends.example"
PROXY = {"X-Forwarded-For": "127.0.0.1", "X-Forwarded-Proto": "https"}


async def paste(site, address):
    return await site.http.post("/api/host/tunnel", json={"address": address}, headers=HOST)


@pytest.mark.parametrize(
    "added",
    [{"Host": "friends.example"}, {"Host": "friends.example", **PROXY}, PROXY, {}],
    ids=["plain", "proxy", "proxy that rewrites Host", "only Host rewritten"],
)
async def test_a_pasted_tunnel_lets_a_friend_in_with_no_rights(site, home, forwarded, added):
    forwarded.headers.update({"Origin": TUNNEL, **added})
    path = f"/api/rooms/{(code := await site.open())}"
    assert (await forwarded.get(path)).status == 403
    await paste(site, TUNNEL)
    room = await (await forwarded.get(path)).json()
    assert (room["reachable"], room["invite"]) == (True, f"{TUNNEL}/r/{code}")
    drawn = await (await forwarded.get(f"{path}/qr.svg")).read()
    assert drawn == qr_svg(room["invite"]).body
    for action in ("host/open", "host/tunnel", "host/stop", "design/offer"):
        assert (await forwarded.post(f"/api/{action}", json=BLANK)).status == 403
    await home.post("/api/host/open", json={})  # Letting phones join puts no friend out.
    page = await forwarded.get(f"/r/{code}")
    assert "wss://friends.example" in page.headers["Content-Security-Policy"]
    async with forwarded.ws_connect(f"{path}/socket") as socket:
        await socket.send_json({"type": "pulse"})
        assert await socket.receive_json()


async def test_a_tunnels_address_is_taken_as_it_was_copied(site):
    for pasted in (f"INF |  {TUNNEL}  |", " Friends.example ", "HTTPS://friends.example:443/"):
        assert (await (await paste(site, pasted)).json())["address"] == TUNNEL
    for wrong in ("", "friends", "http://localhost:8381", f"{TUNNEL}/games", "a.example:8381"):
        assert "Paste the public address" in (await (await paste(site, wrong)).json())["message"]


def test_the_windows_launcher_gets_past_the_ports_that_hyper_v_reserves(monkeypatch):
    def create_server(address, **_):
        if 8000 <= address[1] < 9000:
            raise PermissionError
        return address[1]

    monkeypatch.setattr(network.socket, "create_server", create_server)
    monkeypatch.setattr(launcher, "command", lambda port: network.listen("127.0.0.1", port))
    assert launcher.serve() == 9381
    with pytest.raises(network.PortReservedError, match=r"8381 is not allowed: try --port (?!8)"):
        network.listen("127.0.0.1", 8381)


async def test_the_link_makes_a_browser_the_hosts_and_leaves_the_address_bar(site, forwarded):
    page = await forwarded.get("/host", params={"secret": SECRET})
    assert page.url.path_qs == "/"
    assert "HttpOnly" in page.history[0].headers["Set-Cookie"]
    for path in ("/", "/api/host", f"/api/rooms/{await site.open()}"):
        assert SECRET not in await (await forwarded.get(path)).text()
    elsewhere = {"Origin": "http://127.0.0.1:1"}
    assert (await forwarded.post("/api/host/stop", headers=elsewhere)).status == 403
    assert (await forwarded.post("/api/host/stop")).status == 200


async def test_the_host_reopens_any_class_with_a_token_for_that_class_alone(site, make_site):
    first, second = await Lesson(site).open(pupils=2), await Lesson(site).open("trios")
    await site.open()
    restarted = (await make_site()).http
    assert (await restarted.get("/api/host/classes")).status == 403
    held = await (await restarted.get("/api/host/classes", headers=HOST)).json()
    assert [(c["code"], c["title"]) for c in held] == [
        (second.code, "Trios"),
        (first.code, "Set 27"),
    ]
    token = bearer(held[1]["teacher_token"])
    for path, status in [(first.path, 200), (second.path, 403), ("/api/host/classes", 403)]:
        assert (await restarted.get(path, headers=token)).status == status
    assert await first.names() == [["P0", "P1"]]


async def test_a_public_address_is_never_replaced(make_site, monkeypatch):
    monkeypatch.setattr(Listening, "addresses", lambda _: {"127.0.0.2": "a"})
    site = await make_site(public=True)
    assert (await site.http.post("/api/host/open", json={}, headers=HOST)).status == 404
    assert (await paste(site, TUNNEL)).status == 404


def test_the_secret_outlasts_a_restart_and_is_in_no_log(tmp_path):
    secrets, data = [], tmp_path / "games.db"
    for _ in range(2):
        with Server("--data", data, "--log-level", "info", stderr=subprocess.STDOUT) as server:
            secrets.append(server.secret)
            urlopen(f"{server.url}/host?secret={server.secret}").close()
            server.process.terminate()
            assert server.secret not in server.process.stdout.read()
    assert secrets[0] == secrets[1]
    assert secret_file(data).stat().st_mode & 0o777 == 0o600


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


async def test_a_second_start_finds_the_first_and_stop_ends_it(tmp_path, tercet, monkeypatch):
    monkeypatch.setenv("BROWSER", "mock")
    monkeypatch.setattr(webbrowser, "open", Mock())
    with Server("--data", tmp_path / "games.db") as server:
        again = ("serve", "--port", server.port, "--data")
        ran = tercet(*again, tmp_path / "games.db")
        assert (ran.status, ran.out) == (0, f"Tercet is running at {server.url}\n")
        link = f"{server.url}/host?secret={server.secret}"
        webbrowser.open.assert_called_once_with(link)
        monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
        assert link in tercet(*again, tmp_path / "games.db", "--no-open").out
        assert "is in use" in tercet(*again, tmp_path / "other.db").err
        async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as http:
            await http.get(link)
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
