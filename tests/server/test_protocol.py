"""The messages and routes that programs rely on."""

import asyncio

from aiohttp import WSMsgType

from tests.harness.bots import sets_on


async def test_a_race_from_the_lobby_to_the_result_and_its_record(site):
    ann, bo = await site.race()
    assert ann.all("welcome")[0] == {
        "type": "welcome",
        "protocol": 1,
        "seat": 0,
        "token": ann.token,
    }
    assert (bo.seat, len(bo.view["table"])) == (1, 12)
    url = f"/api/rooms/{site.code}/games/1"
    assert "events" not in await (await site.http.get(url)).json()
    assert (await site.http.get(f"{url}/review")).status == 409
    while bo.view["phase"] == "playing":
        await bo.claim()
    await ann.sees(lambda view: view == bo.view)
    assert (ann.view["winners"], ann.view["last_seat"]) == ([1], 1)
    seqs = [view["seq"] for view in ann.all("view")]
    assert seqs == list(range(len(seqs)))
    assert (await (await site.http.get(url)).json())["events"][-1]["type"] == "ended"
    assert len((await (await site.http.get(f"{url}/review")).json())["moves"]) >= bo.scores[1]
    assert (await site.http.get(f"/api/rooms/{site.code}/games/2")).status == 404


async def test_whoever_opens_a_running_game_watches_at_once_and_cannot_play(site):
    ann, _ = await site.race()
    watcher = await site.watch()
    assert watcher.view == ann.view
    assert (await watcher.claim())["reason"] == "not-seated"
    assert (await watcher.claim(seat=0))["reason"] == "not-seated"
    assert (await watcher.send("join", name="Cy"))["reason"] == "in-play"
    assert (await watcher.send("pause"))["reason"] == "not-seated"
    await watcher.send("pulse")
    assert watcher.all("pulse")[0]["watchers"] == 1


async def test_a_refusal_goes_to_the_sender_alone_and_changes_nothing(site):
    ann, bo = await site.race()
    seq = ann.view["seq"]
    refused = await bo.send("claim", cards=bo.view["table"][:2])
    assert refused.keys() == {"type", "reason", "message", "id"}
    await ann.send("pulse")
    assert (ann.all("refused"), ann.view["seq"]) == ([], seq)


async def test_a_socket_is_answered_in_the_language_that_it_asked_for(site):
    ann, _ = await site.race()
    foreign = await site.watch(params={"lang": "qps"})
    await ann.claim()
    await foreign.sees(lambda view: view["seq"] == ann.view["seq"])
    assert (ann.view["news"].isascii(), foreign.view["news"].isascii()) == (True, False)
    refused = await foreign.claim()
    assert (refused["reason"], refused["message"].isascii()) == ("not-seated", False)


async def test_a_token_takes_its_seat_again_from_any_number_of_tabs(site):
    _, bo = await site.race()
    tab = await site.join(token=bo.token)
    await tab.claim()
    await bo.sees(lambda _: bo.scores == [0, 1])
    stranger = await site.watch()
    assert (await stranger.send("join", token="x" * 32))["reason"] == "bad-token"
    assert (await stranger.send("join", token=""))["reason"] == "bad-name"


async def test_a_command_sent_twice_counts_once_even_on_another_server(site, make_site):
    ann, bo = await site.race(penalty="minus-one")
    table = bo.view["table"]
    wrong = next([*table[:2], c] for c in table[2:] if [*table[:2], c] not in sets_on(bo.view))
    for _ in range(2):
        assert (await bo.send("claim", cards=wrong, id=1))["type"] == "done"
    await ann.send("claim", cards=wrong, id=1)
    other = await make_site()
    other.code = site.code
    again = await other.join(token=bo.token)
    await again.send("claim", cards=wrong, id=1)
    assert again.scores == [-1, -1]


async def test_a_client_that_pings_is_answered(site):
    url = f"/api/rooms/{await site.open()}/socket"
    async with site.http.ws_connect(url, autoping=False) as socket, asyncio.timeout(30):
        await socket.ping(b"there?")
        pong = await anext(frame async for frame in socket if frame.type is WSMsgType.PONG)
    assert pong.data == b"there?"


async def test_a_repeated_join_finds_the_same_seat(site):
    await site.open()
    first = await site.join(name="Ann", id="j")
    assert (await first.send("join", name="Ann", id="j"))["token"] == first.token
    seats = [(await site.join(name="Bo", new_token="b" * 32)).seat for _ in range(2)]
    assert (seats, len(site.room.state.players)) == ([1, 1], 2)


async def test_one_socket_can_hold_several_seats(site):
    await site.open()
    screen = await site.join(name="Ann", host_token=site.host_token)
    await screen.send("join", name="Bo", shared=True)
    await screen.send("start")
    await screen.send("call", seat=1)
    assert (await screen.claim(seat=0))["reason"] == "called"
    await screen.claim(seat=1)
    assert screen.scores == [0, 1]


async def test_a_leave_sent_twice_never_costs_a_second_seat(site):
    await site.open()
    screen = await site.join(name="Ann")
    await screen.send("join", name="Bo", shared=True)
    assert (await screen.send("leave", id="a")).get("reason") == "bad-message"
    assert (await screen.send("leave", id="b", seat=0))["type"] == "done"
    assert (await screen.send("leave", id="b", seat=0))["reason"] == "not-seated"
    assert [player.gone for player in site.room.state.players] == [True, False]


async def test_host_actions_need_the_host_who_may_be_a_screen_without_a_seat(site):
    await site.open()
    screen, ann = await site.join(host_token=site.host_token), await site.join(name="Ann")
    assert (screen.seat, ann.view["host"]) == (None, None)
    for type, fields in [("start", {}), ("lock", {}), ("remove", {"player": 0}), ("add_bot", {})]:
        assert (await ann.send(type, **fields))["reason"] == "not-host"
    assert (await ann.send("options", options={"hints": True}))["reason"] == "not-host"
    assert (await ann.send("join", host_token="guess"))["reason"] == "bad-token"
    assert (await screen.send("options", options={"hint": True}))["reason"] == "bad-option"
    await screen.send("options", options={"penalty": "none"})
    await ann.sees(lambda view: view["options"]["penalty"] == "none")
    await screen.send("remove", player=0)
    assert (await ann.send("more"))["reason"] == "not-seated"
    assert (await ann.send("join", token=ann.token))["reason"] == "bad-token"
    await ann.send("join", name="Ann")
    assert (await ann.send("leave"))["type"] == "done"


async def test_tokens_reach_nobody_else_and_are_not_stored(site, store):
    ann, bo = await site.race()
    stored = b"".join(await store.read(site.code)).decode()
    for token in (site.host_token, ann.token):
        assert len(token) >= 32
        assert token not in stored + str(bo.heard)


async def test_a_rooms_guide_and_art_follow_its_game_and_its_new_cards(site):
    async def fetch(part):
        return await (await site.http.get(f"/api/rooms/{site.code}/{part}")).json()

    await site.open()
    ann = await site.join(name="Ann", host_token=site.host_token)
    assert "Set!" not in str((await fetch("guide"))["rules"])
    await ann.send("join", name="Bo", shared=True)
    assert "Press “Set!” first" in str((await fetch("guide"))["rules"])
    await ann.send("game", game="trios")
    await ann.send("start", new_cards=True)
    assert (await fetch("guide"))["numbered"] == ann.view["table"]
    assert set(await fetch("art")) == set(ann.view["table"])


async def test_a_room_has_a_guide_art_and_an_invitation(make_site):
    site = await make_site(address="http://192.0.2.1:8381")
    url = f"/api/rooms/{await site.open('trios', minutes=7)}"
    room, guide, art = [await (await site.http.get(url + p)).json() for p in ("", "/guide", "/art")]
    assert (room["invite"], room["reachable"]) == (f"http://192.0.2.1:8381/r/{site.code}", True)
    assert "7 minutes" in guide["rules"][-1]["text"]
    assert (len(art), art["012"]["label"]) == (9, "1 triangle, double frame")
    assert "<svg" in await (await site.http.get(f"{url}/qr.svg")).text()
