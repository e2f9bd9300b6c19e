"""What a tactile kit adds: its drawings, the helper's page and an order to say nine cards in."""

from typing import Any

from tercet.art.tactile import braille, tactile_svg
from tercet.cards.term import DECKS
from tercet.language import _, current
from tercet.paper.editions import Edition
from tercet.paper.phrases import RULER_MM
from tercet.paper.typesetting import Part


def raised_cards(printed: Edition) -> list[str]:
    """Each card's drawing, with its number in braille."""
    deck, language = printed.game.deck, current().language.tag
    return [
        tactile_svg(deck, card, braille(number, language))
        for number, card in enumerate(printed.cards, 1)
    ]


def helper_page(printed: Edition) -> Part:
    swell = _(
        "Copy only the sheets of cards onto swell paper, at 100% ({mm} mm on the ruler), and heat "
        "them. Everything black rises, so write nothing on a card before that. Then cut between "
        "the marks in the margins.",
        mm=RULER_MM,
    )
    glue = _(
        "Stick the sheets on card and cut them out. Glue string along each line, put a drop of "
        "glue on each dot, and cover the corner mark with felt."
    )
    feel = _(
        "The raised corner goes at the top right, and the card’s number is in braille at the top "
        "left. Before play, hand over one card at a time and name each feature as it is felt."
    )
    play = _(
        "Lay the cards in rows on a cloth, so that they stay put. Allow time to feel them all, and "
        "say aloud whatever changes. Ask before you guide a hand."
    )
    sections = [
        (_("With swell paper"), swell),
        (_("With string, felt and glue"), glue),
        (_("Reading a card"), feel),
    ]
    for feature in printed.game.deck.features:
        if feature.draw == "colour":
            textures = _(
                "Ridges stand for {first}, dots for {second} and a smooth inside for {third}. You "
                "may prefer to call the textures by their own names.",
                **dict(zip(("first", "second", "third"), feature.words, strict=True)),
            )
            sections.append((feature.heading, textures))
    return {
        "kind": "helper",
        "sections": [*sections, (_("At the table"), play)],
        "untried": _("No blind reader has tried these cards yet. Ask your player what to change."),
    }


def spoken_order(printed: Edition) -> dict[str, Any] | None:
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
