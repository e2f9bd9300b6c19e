"""A group is stuck after so long at play without a find, whatever the time of day does."""

from tercet.classes import messages as m
from tercet.classes.overview import STUCK_SECONDS
from tercet.classes.registry import Classes
from tercet.classes.teacher_commands import obey
from tercet.games.files import load_game
from tests.rooms.offline import Offline


async def test_being_stuck_goes_by_the_room_s_clock():
    offline, game = Offline(), load_game("set27")
    classes = Classes(offline.rooms)
    live = await classes.find((await classes.open(game, game.options, 1, True)).code)
    token = await live.admit(m.NewPupil("Ann"))
    offline.code = live.plan.rooms[0]
    await offline.join(token=token)
    await obey(live, m.Start())

    async def stuck():
        return (await live.overview(ranked=False)).groups[0].stuck

    offline.clock.started += 3600
    assert not await stuck()
    offline.clock.started -= 7200
    await offline.clock.advance(STUCK_SECONDS + 5)
    assert await stuck()
    await obey(live, m.Pause())
    assert not await stuck()
    await offline.stop()
