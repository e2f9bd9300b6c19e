"""What kits and worksheets share: the cards' faces and the legend of features."""

from collections.abc import Iterable
from typing import Any

from tercet.art import Style, cue_svg, frame_svg
from tercet.art.dots import dot_svg
from tercet.art.lookalikes import black_emoji, same_values, sameness
from tercet.art.marks import border_svg
from tercet.art.tactile import tactile_svg, texture_svg
from tercet.art.words import caption
from tercet.cards.deck import Card, Deck, Feature
from tercet.errors import TercetError
from tercet.games.game import Game
from tercet.language import current, known
from tercet.paper.choices import Choices, KitChoices
from tercet.paper.phrases import phrases
from tercet.paper.stamps import drawn_apart, is_tinted, stamp_files
from tercet.paper.typesetting import Document, Face, Part


def document(
    game: Game,
    choices: Choices,
    title: str,
    cards: Iterable[Card],
    parts: list[Part],
    contents: str,
    duplex: bool = False,
    noun: str = "",
) -> Document:
    """Some parts made ready for typesetting, with the faces of the cards that they show.

    `noun` is what the reader is to find, if not the game's own.
    """
    deck, language = game.deck, current().language
    back = duplex and game.back
    for i, a, b in same_values(deck, choices.ink):
        raise TercetError(sameness(deck.features[i], a, b, choices.ink))
    return Document(
        title=title,
        name=page_title(game, choices),
        subtitle=known(game.title) if choices.title else "",
        language=language.tag,
        direction=language.direction,
        phrases=phrases(noun or game.noun),
        paper=choices.paper,
        large=choices.large,
        black=choices.ink != "colour",
        framed=any(feature.draw == "frame" for feature in deck.features),
        features=[feature.heading for feature in deck.features],
        cues=_cues(deck, choices),
        faces={card: _face(deck, card, choices) for card in sorted(set(cards))},
        stamps=stamp_files(deck, choices.ink),
        emoji=_emoji(game, choices),
        back=list(back.data if choices.ink == "colour" else back.lines) if back else [],
        parts=parts,
        duplex=duplex,
        contents=contents,
    )


def page_title(game: Game, choices: Choices) -> str:
    return choices.title or known(game.title)


def legend(deck: Deck, choices: Choices) -> list[dict[str, Any]]:
    """Each feature's values, with a picture of each by itself."""
    return [
        {
            "name": feature.heading,
            "values": [
                {"word": word} | _sample(deck, feature, digit, choices)
                for digit, word in enumerate(feature.words)
                if digit or not deck.dotted  # An absent dot has no picture.
            ],
        }
        for feature in deck.features
    ]


def _cues(deck: Deck, choices: Choices) -> list[dict[str, str]]:
    return [
        {"word": word, "svg": cue_svg(digit)}
        for feature in deck.features
        if feature.draw == "colour" and choices.ink != "colour" and not _is_felt(choices)
        for digit, word in enumerate(feature.words)
    ]


def _is_felt(choices: Choices) -> bool:
    return isinstance(choices, KitChoices) and choices.tactile


def _emoji(game: Game, choices: Choices) -> dict[str, list[int]]:
    """Those in a designer's or a teacher's words, the longest first, since one may hold another."""
    texts = [choices.title, game.title, game.summary, game.credit, game.rules, *game.questions]
    texts += [text for f in game.deck.features for text in (f.name, *f.values, *f.looks)]
    files = {} if choices.ink == "colour" else black_emoji([game.players, game.time, *texts])
    return {emoji: list(files[emoji]) for emoji in sorted(files, key=len, reverse=True)}


def _face(deck: Deck, card: Card, choices: Choices) -> Face:
    hint = caption(deck, card, choices.ink, large=choices.large)
    if _is_felt(choices):
        raised = tactile_svg(deck, card, [])
        return Face(raised, raised, [], deck.label(card), hint, [])
    fine, stamps, lines = drawn_apart(deck, card, Style(ink=choices.ink))
    coarse, *_ = drawn_apart(deck, card, Style(ink=choices.ink, coarse=True))
    return Face(fine, coarse, lines, deck.label(card), hint, stamps)


def _sample(deck: Deck, feature: Feature, digit: int, choices: Choices) -> dict[str, Any]:
    if feature.draw == "word":
        return {"svg": None}
    if deck.dotted:
        return {"svg": dot_svg(deck, feature, choices.ink), "scale": 0.8}
    if feature.draw == "colour" and _is_felt(choices):
        [drawn] = (f for f in deck.features if f.draw == "shape")
        return {"svg": texture_svg(drawn, digit), "scale": 0.9}
    if feature.draw == "colour" and choices.ink != "colour":
        return {"svg": cue_svg(digit), "scale": 0.6}
    if feature.draw == "background" and choices.ink != "colour":
        return {"svg": border_svg(digit), "scale": 0.6}
    if feature.draw == "frame":
        return {"svg": frame_svg(feature.looks[digit]), "scale": 0.9}
    # The others need something to show them on: the deck's first shape or picture.
    shapes = [f for f in deck.features if f.draw in ("shape", "picture") and f != feature]
    if choices.ink == "colour" and is_tinted(deck, choices.ink):  # It has no colour of its own.
        shapes += [f for f in deck.features if f.draw == "colour" and f != feature]
    card = str(digit) + "0" * len(shapes)
    whole = any(f.pictures or f.draw == "background" for f in (feature, *shapes))
    ink = "outline" if _is_felt(choices) else choices.ink
    style = Style(ink=ink, landscape=whole or feature.draw == "number", coarse=True)
    svg, stamps, _ = drawn_apart(Deck((feature, *shapes), (card,)), card, style)
    return {"svg": svg, "scale": 1 if whole else None, "stamps": stamps}
