"""What everyone in a room may see. Only what is named here or by its way of playing is shown."""

from tercet.games.log.state import RoomState
from tercet.games.options.changing import in_force
from tercet.games.views.news import result
from tercet.games.views.shapes import Player, View


def view(state: RoomState) -> View:
    way = state.game.way
    shown = View(
        seq=state.seq,
        phase=state.phase,
        game=state.game.id,
        play=way.name,
        round=state.round,
        options=in_force(state.game, state.options),
        table=(None,) * len(state.places) if state.paused else state.places,
        players=[
            Player(p.label, p.present, p.gone, p.bot, p.shared, seat in state.giving_up)
            for seat, p in enumerate(state.players)
        ],
        host=state.host,
        locked=state.locked,
        paused=state.paused,
        clock=state.clock,
        running=state.running,
        began=state.began,
        news=" ".join(filter(None, way.display.news(state))),
        result=result(state) if state.ended else None,
    )
    way.display.add_to_view(shown, state)
    return shown
