"""The pages of a kit that teach: the rules with worked examples, and the script to read aloud."""

from typing import Any

from msgspec.structs import asdict

from tercet.cards.deck import Card, Cards
from tercet.cards.labels import joined
from tercet.cards.term import DECKS
from tercet.games.claims import Example
from tercet.games.game import Game
from tercet.games.views.verdict import summary
from tercet.language import _, known, listing, plural, spelled
from tercet.paper.choices import KitChoices
from tercet.paper.editions import Edition
from tercet.paper.pages import legend
from tercet.paper.typesetting import Part

_CARDS_IN_A_ROW = 4


def rules_page(printed: Edition, choices: KitChoices, cut: bool) -> Part:
    """`cut` says whether the cards are to be cut out, or lie on a board."""
    game = printed.game
    own = game.way.kit(game)
    weekly = _(
        "Each week has nine new cards, to lie in three rows in the order of their numbers. The "
        "weeks grow harder, and the examples are from week 1. Copy the checking sheet for each "
        "week."
    )
    return {
        "kind": "rules",
        "summary": known(game.summary),
        "facts": (known(game.players), known(game.time), _things_to_bring(printed, choices, cut)),
        "legend_title": own.legend_title or _("The features"),
        "legend": legend(game.deck, choices),
        "steps": game.steps(game.options),
        "examples": worked_examples(printed),
        "help": (*own.advice, weekly) if choices.weeks else own.advice,
        "penalties": own.other_penalties,
        "questions": game.talking_points(),
        "making": choices if cut and not choices.tactile else None,
        "credit": known(game.credit),
    }


def script_page(printed: Edition, choices: KitChoices) -> Part:
    """What a helper says, so that someone who cannot read the cards plays on equal terms."""
    game = printed.game
    features = [
        _("{feature}: {values}.", feature=f.heading, values=listing(f.words, "or"))
        for f in game.deck.features
    ]
    opening = plural("Every card has {n} feature[s].", len(features))
    return {
        "kind": "script",
        "opening": opening,
        "features": features,
        "shuffled": printed.shuffled,
        # One script serves a whole term, unless the cards have no labels to read from.
        "cards": () if choices.weeks and not choices.tactile else printed.cards,
        "order": _spoken_order(printed) if choices.tactile else None,
    }


def _spoken_order(printed: Edition) -> dict[str, Any] | None:
    """Nine cards as a square of their first two features, which leaves one word each to learn."""
    cards = sorted(printed.cards)
    if tuple(cards) not in DECKS:
        return None
    down, across, last = printed.game.deck.features
    cells = [(last.words[int(card[2])], printed.cards.index(card) + 1) for card in cards]
    return {
        "columns": [down.heading, *across.words],
        "rows": [(word, cells[3 * n : 3 * n + 3]) for n, word in enumerate(down.words)],
    }


def _things_to_bring(printed: Edition, choices: KitChoices, cut: bool) -> str:
    cards = plural("the {n} card[s]", len(printed.cards))
    things = [cards, _("scissors")] if cut else [_("the board")]
    things += _pens(printed.game, choices)
    things += printed.game.way.kit(printed.game).bring
    said = listing(things)
    return said[:1].upper() + said[1:]


def _pens(game: Game, choices: KitChoices) -> list[str]:
    if not choices.blank and choices.ink != "outline":
        return []
    colours = next((f.words for f in game.deck.features if f.draw == "colour"), None)
    if not colours:
        return [_("a pen")]
    places = {"count": spelled(len(colours)), "colours": joined(colours)}
    return [plural("{count} pen[s] ({colours})", len(colours), **places)]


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
    if len(set(completing)) == 1:
        shared, note = completing[0], _("Each pair is completed by this card.")
    elif completing:
        groups = tuple((*group, card) for group, card in zip(groups, completing, strict=True))
        note = _(game.kind.completing_note)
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
