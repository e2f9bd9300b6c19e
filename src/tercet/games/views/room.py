"""What everyone in a room may see. Only what is named here or by its way of playing is shown."""

from tercet.games.log.state import RoomState
from tercet.games.options.changing import in_force
from tercet.games.views.display import display_of
from tercet.games.views.news import result
from tercet.games.views.questions import questions
from tercet.games.views.shapes import Classroom, View


def view(state: RoomState) -> View:
    display = display_of(state.game.way)
    shown: View = display.view(
        seq=state.seq,
        phase=state.phase,
        game=state.game.id,
        play=state.game.way.name,
        edition=state.edition,
        round=state.round,
        lineup=state.lineup,
        options=in_force(state.game, state.options),
        table=(None,) * len(state.places) if state.paused else state.face_up,
        players=[
            display.player(
                p.label,
                p.present,
                p.gone,
                p.bot,
                p.shared,
                seat in state.giving_up,
                seat in state.wanting_rematch,
            )
            for seat, p in enumerate(state.players)
        ],
        host=state.host,
        locked=state.locked,
        paused=state.paused,
        clock=state.clock,
        running=state.running,
        began=state.began,
        news=" ".join(filter(None, display.news(state))),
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
    display.add_to_view(shown, state)
    return shown
