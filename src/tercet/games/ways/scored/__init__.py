"""What a race and a hunt share. Here: their options and two of their rules in words."""

from tercet.games.game import Game
from tercet.games.options import Options
from tercet.games.options.choices import penalties
from tercet.games.ways import Rule, Way
from tercet.language import _

OPTIONS = Way.options | {"penalty", "call", "timed", "hints", "hide_scores", "fair"}


def matching_rule(game: Game) -> Rule:
    return Rule(_("Know the rule"), f"{game.kind.rule} {game.kind.note}".strip())


def penalty_rule(options: Options) -> Rule:
    return Rule(_("If you are wrong"), penalties()[options.penalty])
