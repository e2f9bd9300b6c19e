"""What a race and a hunt share. Here: their options, and some of their rules in words."""

from tercet.games.game import Game, Kit, Rule, Way
from tercet.games.options import Options
from tercet.games.options.choices import calls, penalties
from tercet.language import _


class Scored(Way):
    options = Way.options | {"penalty", "call", "timed", "hints", "hide_scores", "fair", "shuffle"}
    blocks = ("most points", "indirect via board", "full information", "no turns")

    def kit(self, game: Game) -> Kit:
        others = (text for name, text in penalties().items() if name != game.options.penalty)
        return Kit(other_penalties=tuple(others))


def calling_rules(game: Game, options: Options, call: str, screen: bool) -> list[Rule]:
    """What to find, how to `call` it, and what a wrong call costs."""
    if screen:
        call = f"{call} {calls()[options.call]}"
    moving = _("After each find, the cards on the table change places.")
    return [
        Rule(_("Know the rule"), game.kind.whole_rule),
        Rule(_("Call it"), f"{call} {moving}" if options.shuffle else call),
        Rule(_("If you are wrong"), penalties()[options.penalty]),
    ]


def scores_cards(game: Game) -> bool:
    """Whether each card of a claim is a point. Cards that stay on the table are not."""
    return game.kind.points_by_card and not game.has_key


def scores_points(game: Game, options: Options) -> bool:
    """Whether a score can differ from the number of claims held."""
    return options.penalty == "minus-one" or scores_cards(game)
