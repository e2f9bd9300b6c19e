"""A clue reaches its own player's device, and no other."""

from tests.rooms.offline import sets_on


async def test_only_the_player_behind_hears_a_clue_and_again_after_a_restart(offline):
    ann, bo = await offline.race(even=True)
    watcher = await offline.watch()
    screen = await offline.join(host_token=offline.host_token)
    await ann.claim()
    (clue,) = bo.all("clue")
    assert clue["seq"] == bo.view["seq"]
    assert any(set(found) <= set(clue["among"]) for found in sets_on(bo.view))
    assert ann.all("clue") == watcher.all("clue") == screen.all("clue") == []
    assert bo.view == ann.view == watcher.view
    await offline.restart()
    back = await offline.join(token=bo.token)
    assert back.all("clue")[-1] == clue | {"seq": back.view["seq"]}


async def test_a_paused_table_has_no_clue(offline):
    ann, bo = await offline.race(even=True)
    await ann.claim()
    await ann.send("pause")
    assert bo.all("clue")[-1]["seq"] < bo.view["seq"]


async def test_a_shared_screen_has_rests_and_no_clues(offline):
    await offline.open(even=True)
    screen = await offline.join(name="Ann", host_token=offline.host_token)
    await screen.send("join", name="Bo", shared=True)
    await offline.start_game(screen)
    await screen.send("call", seat=0)
    await screen.claim(seat=0)
    assert (await screen.send("call", seat=0))["reason"] == "locked-out"
    assert (await screen.send("call", seat=1))["type"] == "done"
    assert screen.all("clue") == []
