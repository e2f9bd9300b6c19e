"""What everyone in a room may see. Only what is named here or by its way of playing is shown."""

from msgspec import UNSET

from tercet.games.log.state import RoomState
from tercet.games.options.changing import in_force
from tercet.games.views.news import result
from tercet.games.views.questions import questions
from tercet.games.views.shapes import Classroom, Player, View
from tercet.games.views.timing import timing


def view(state: RoomState) -> View:
    way = state.game.way
    shown = View(
        seq=state.seq,
        phase=state.phase,
        game=state.game.id,
        play=way.name,
        edition=state.edition,
        round=state.round,
        lineup=state.lineup,
        options=in_force(state.game, state.options),
        table=(None,) * len(state.places) if state.paused else state.places,
        players=[
            Player(
                p.label,
                p.present,
                p.gone,
                p.bot,
                p.shared,
                seat in state.giving_up,
                seat in state.wanting_rematch,
                p.wins if way.traits.scored else UNSET,
            )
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
    if mark := state.classroom:
        shown.classroom = Classroom(mark.code, mark.group, mark.paused)
    if state.listed:
        shown.listed = True
    if state.founder is not None and state.founder != shown.host:
        shown.founder = state.founder
    if state.withholds_answers:
        shown.withheld = True
    if state.ended:
        shown.why = state.ended.why
        shown.questions = questions(state.game, alone=len(state.lineup) == 1)
        if way.traits.scored:
            shown.asked_for_more, shown.timing = state.asked_for_more, timing(state, state.ended)
        if state.rivals:
            shown.raced = True
    way.display.add_to_view(shown, state)
    return shown
