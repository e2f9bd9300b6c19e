"""What kits and worksheets share: the cards' faces, the legend of features, and the checks."""

from collections.abc import Iterable
from typing import Any

from tercet.art import Style, card_svg, cue_svg, frame_svg
from tercet.cards.deck import Card, Deck, Feature
from tercet.cards.rule import Verdict
from tercet.games.game import Game
from tercet.paper.choices import Choices
from tercet.paper.press import Document, Face, Part

_LEGIBLE_LETTERS = 12


def document(
    game: Game,
    choices: Choices,
    name: str,
    cards: Iterable[Card],
    parts: list[Part],
    contents: str,
    duplex: bool = False,
) -> Document:
    """Some parts made ready for the press, with the faces of the cards that they show."""
    deck = game.deck
    return Document(
        title=f"{choices.title or game.title}: {name}",
        paper=choices.paper,
        large=choices.large,
        black=choices.ink != "colour",
        framed=any(feature.draw == "frame" for feature in deck.features),
        faces={card: _face(deck, card, choices) for card in sorted(set(cards))},
        parts=parts,
        duplex=duplex,
        contents=contents,
    )


def legend(deck: Deck, choices: Choices) -> list[dict[str, Any]]:
    """Each feature's three values, with a picture of each by itself."""
    return [
        {
            "name": sentence(feature.name),
            "values": [
                {"word": word} | _sample(deck, feature, digit, choices)
                for digit, word in enumerate(feature.values)
            ],
        }
        for feature in deck.features
    ]


def cues(deck: Deck, choices: Choices) -> list[dict[str, str]]:
    """The corner marks and the colours that they stand for. None where colour is printed."""
    return [
        {"word": word, "svg": cue_svg(digit)}
        for feature in deck.features
        if feature.draw == "colour" and choices.ink != "colour"
        for digit, word in enumerate(feature.values)
    ]


def explained(verdict: Verdict) -> dict[str, Any]:
    return {
        "cards": verdict.cards,
        "holds": verdict.holds,
        "checks": [
            {"holds": c.holds, "result": c.result, "values": c.values, "text": c.text}
            for c in verdict.checks
        ],
    }


def sentence(text: str) -> str:
    """With a capital to start, and the rest as it was written."""
    return text[:1].upper() + text[1:]


def _face(deck: Deck, card: Card, choices: Choices) -> Face:
    shown = zip(deck.features, deck.values(card), strict=True)
    hint = ", ".join(value for feature, value in shown if _needs_words(feature, choices))
    fine, coarse = (card_svg(deck, card, Style(ink=choices.ink, coarse=c)) for c in (False, True))
    return Face(fine, coarse, deck.label(card), hint)


def _needs_words(feature: Feature, choices: Choices) -> bool:
    if feature.draw == "word":  # The art shrinks a word to fit, however small that makes it.
        return choices.large or max(map(len, feature.values)) > _LEGIBLE_LETTERS
    if feature.draw == "colour":
        return choices.large or choices.ink != "colour"
    if feature.draw == "shading":  # Until it is coloured in, a solid shape looks open.
        return choices.ink == "outline"
    return feature.draw == "frame"


def _sample(deck: Deck, feature: Feature, digit: int, choices: Choices) -> dict[str, Any]:
    if feature.draw == "word":
        return {"svg": None}
    if feature.draw == "colour" and choices.ink != "colour":
        return {"svg": cue_svg(digit), "scale": 0.6}
    if feature.draw == "frame":
        return {"svg": frame_svg(feature.looks[digit]), "scale": 0.9}
    # A number, a colour or a shading needs something to show it on: the deck's first shape.
    shapes = [other for other in deck.features if other.draw == "shape" and other != feature]
    card = str(digit) + "0" * len(shapes)
    style = Style(ink=choices.ink, landscape=feature.draw == "number", coarse=True)
    return {"svg": card_svg(Deck((feature, *shapes), (card,)), card, style), "scale": None}
