"""A verdict as it is shown, on screen and on paper."""

from msgspec.structs import astuple

from tercet.cards.deck import Cards
from tercet.cards.rule import Verdict
from tercet.games.game import Game
from tercet.language import _, listing


class VerdictView(Verdict, frozen=True, kw_only=True):
    """`groups` are drawn side by side, each followed by its card in `completing` if there are any.

    With no groups, `cards` are drawn in one row. `seat` is whoever made the claim.
    """

    summary: str
    seat: int | None
    completing_note: str


def verdict_view(game: Game, verdict: Verdict, seat: int | None = None) -> VerdictView:
    said = summary(game, verdict)
    note = _(game.kind.completing_note) if verdict.completing else ""
    return VerdictView(*astuple(verdict), summary=said, seat=seat, completing_note=note)


def explained(game: Game, cards: Cards, seat: int | None = None) -> VerdictView:
    return verdict_view(game, game.kind.judge(game.deck, cards), seat)


def summary(game: Game, verdict: Verdict) -> str:
    """A verdict in one sentence."""
    if verdict.holds:
        return _("This is {a_noun}: every feature passes.", noun=game.noun)
    labels = {feature.name: feature.label for feature in game.deck.features}
    names = listing(labels[check.feature] for check in verdict.checks if not check.holds)
    return _("This is not {a_noun}: it fails on {features}.", noun=game.noun, features=names)


def failing(game: Game, cards: Cards) -> list[str]:
    """The features on which these cards fail."""
    return [check.feature for check in game.kind.judge(game.deck, cards).checks if not check.holds]
