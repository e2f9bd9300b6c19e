"""A kind of claim's worked examples, arranged for the rules page."""

from typing import Any

from msgspec.structs import asdict

from tercet.cards.deck import Card, Cards
from tercet.cards.rule import Verdict
from tercet.games.claims import Example
from tercet.games.views.verdict import summary
from tercet.language import _
from tercet.paper.editions import Edition

_CARDS_IN_A_ROW = 4


def worked_examples(printed: Edition) -> list[dict[str, Any]]:
    game, deck = printed.game, printed.game.deck
    if game.way.kit(game).labelled:
        return [_arranged(printed, example) for example in game.kind.examples(deck, printed.cards)]
    # Examples come from the rest of the deck where there is one, so they give no answers away.
    rest = tuple(card for card in deck.cards if card not in printed.cards)
    examples = game.kind.examples(deck, rest) or game.kind.examples(deck, deck.cards)
    arranged = [_arranged(printed, example) for example in examples]
    # One of three rows leaves no room on the page for a second.
    return arranged[:1] if arranged and len(arranged[0]["rows"]) > 2 else arranged


def _arranged(printed: Edition, example: Example) -> dict[str, Any]:
    """Completing cards are drawn only where the claim holds, and one that is shared only once."""
    game, verdict = printed.game, example.verdict
    groups = verdict.groups or (verdict.cards,)
    completing = verdict.completing if verdict else ()
    shared: Card | None = None
    note = ""
    if len(groups) > 1 and len(set(completing)) == 1:
        shared, note = completing[0], _shared_card_note(verdict)
    elif completing:
        groups = tuple((*group, card) for group, card in zip(groups, completing, strict=True))
        note = game.kind.completing_note
    numbers = {card: number for number, card in enumerate(printed.cards, 1)}
    return asdict(verdict) | {
        "summary": example.caption or summary(game, verdict),
        "pictured": (*verdict.cards, *completing),
        "numbers": numbers if game.way.kit(game).labelled else None,
        "rows": _rows(groups),
        "shared": shared,
        "note": note,
        "checks": [{"holds": check.holds, "text": check.text} for check in verdict.checks],
    }


def _shared_card_note(verdict: Verdict) -> str:
    if all(len(group) == 2 for group in verdict.groups):
        return _("Each pair is completed by this card.")
    return _("Each group is completed by this card.")


def _rows(groups: tuple[Cards, ...]) -> list[list[Cards]]:
    """Groups side by side while they fit. One that is too long for a row is folded evenly."""
    rows: list[list[Cards]] = []
    for group in groups:
        if rows and sum(map(len, rows[-1])) + len(group) <= _CARDS_IN_A_ROW:
            rows[-1].append(group)
        else:
            lines = -(-len(group) // _CARDS_IN_A_ROW)
            each = -(-len(group) // lines)
            rows += [[group[start : start + each]] for start in range(0, len(group), each)]
    return rows
