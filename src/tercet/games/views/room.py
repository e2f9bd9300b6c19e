"""What everyone in a room may see. Only what is named here or by its way of playing is shown."""

from msgspec import UNSET

from tercet.games.log.state import RoomState
from tercet.games.options.changing import in_force
from tercet.games.views.display import Classroom, View, display_of
from tercet.language import _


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
        options=in_force(state.game, state.options_in_force),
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
        news=" ".join(filter(None, (display.news(state, event) for event in state.latest))),
        result=None,
        listed=state.listed or UNSET,
        has_rival=state.players.rival is not None or UNSET,
        founder=UNSET if state.founder in (None, state.host) else state.founder,
        withheld=state.withholds_answers or UNSET,
    )
    if mark := state.classroom:
        shown.classroom = Classroom(mark.code, mark.group, mark.paused)
    if ended := state.ended:
        shown.why = ended.why
        questions = state.game.talking_points(alone=len(state.lineup) == 1)
        shown.questions = questions if state.first_together else ()
        if ended.why == "abandoned":
            shown.result = _("Everyone left, so the game has ended.")
        else:
            shown.result = display.result(state, ended)
    display.add_to_view(shown, state)
    return shown
