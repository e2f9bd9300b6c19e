"""Worksheets, page by page, and their separate key."""

from typing import Any

from tercet.cards.deck import Cards, Deck
from tercet.cards.rule import Verdict, judge, matches, third
from tercet.errors import TercetError, counted
from tercet.games.claims import claim_kind
from tercet.games.game import Game
from tercet.language import listing
from tercet.paper.choices import WorksheetChoices
from tercet.paper.codes import read_code, write_code
from tercet.paper.faces import cues, document, sentence
from tercet.paper.press import Document, Part
from tercet.paper.puzzles import Sheet, sheets


def chosen_sheets(game: Game, choices: WorksheetChoices) -> list[Sheet]:
    """New sheets, or the one that a code holds."""
    if not choices.code:
        return sheets(game, choices)
    if choices.seed or {choices.kind, choices.cards, choices.sets, choices.count} != {None}:
        raise TercetError(
            "A code holds its whole sheet: leave out the kind, cards, sets, count and seed."
        )
    return [read_code(game.deck, choices.code)]


def worksheet(game: Game, choices: WorksheetChoices, chosen: list[Sheet]) -> Document:
    names = [feature.name for feature in game.deck.features]
    shared = {
        "rule": f"The features are {listing(names)}. {claim_kind('set').rule}",
        "noun": _noun(game),
        "features": [sentence(name) for name in names],
        "cues": cues(game.deck, choices),
    }
    parts = [
        _headed(game, choices, name)
        | shared
        | {"kind": sheet.kind, "code": write_code(game.deck, sheet)}
        | _puzzle(game, sheet)
        for name, sheet in _named(chosen)
    ]
    cards = [card for sheet in chosen for card in sheet.cards]
    return document(game, choices, "worksheet", cards, parts, counted(len(chosen), "worksheet"))


def worksheet_key(game: Game, choices: WorksheetChoices, chosen: list[Sheet]) -> Document:
    keys: list[dict[str, Any]] = [
        {"name": name or "Answers", "code": write_code(game.deck, sheet)} | _answers(game, sheet)
        for name, sheet in _named(chosen)
    ]
    page = {"kind": "answers", "cues": cues(game.deck, choices), "sheets": keys}
    cards = [card for key in keys for answer in key["answers"] for card in answer["cards"]]
    contents = f"The key to {counted(len(chosen), 'worksheet')}"
    parts = [_headed(game, choices, "") | page]
    return document(game, choices, "worksheet key", cards, parts, contents)


def _named(chosen: list[Sheet]) -> list[tuple[str, Sheet]]:
    return [(f"Sheet {n}" if len(chosen) > 1 else "", sheet) for n, sheet in enumerate(chosen, 1)]


def _headed(game: Game, choices: WorksheetChoices, name: str) -> Part:
    return {
        "title": choices.title or game.title,
        "game": game.title if choices.title else "",
        "marks": [name] if name else [],
    }


def _noun(game: Game) -> str:
    """Worksheets practise the plain rule, whatever a game's players claim."""
    return game.noun if game.play == "circle" else claim_kind("set").noun


def _puzzle(game: Game, sheet: Sheet) -> Part:
    if sheet.kind != "find":
        return {"questions": list(sheet.questions())}
    noun, count = _noun(game), len(list(matches(sheet.cards)))
    heading, task = {
        0: (f"Is there a {noun}?", "Search these cards, and say how you can be sure."),
        1: (f"Find the {noun}", f"These cards hide just one {noun}. Write down its numbers."),
    }.get(count) or (
        f"Find all {count} {noun}s",
        f"Write down the numbers of each {noun}. A card can belong to more than one.",
    )
    return {
        "heading": heading,
        "task": task,
        "cards": sheet.cards,
        "labelled": game.play == "circle",
        "answers": count,
    }


def _answers(game: Game, sheet: Sheet) -> dict[str, Any]:
    deck, noun = game.deck, _noun(game)
    if sheet.kind == "find":
        answers = [
            _answer(deck, " – ".join(str(i + 1) for i in match), [sheet.cards[i] for i in match])
            for match in matches(sheet.cards)
        ]
        note = "" if answers else f"There is no {noun}: no pair’s third card is on the sheet."
        return {"answers": answers, "note": note}
    answer = _checked if sheet.kind == "check" else _completed
    answers = [answer(deck, n, cards) for n, cards in enumerate(sheet.questions(), 1)]
    return {"answers": answers, "note": ""}


def _checked(deck: Deck, number: int, cards: Cards) -> dict[str, Any]:
    return _answer(deck, f"Q{number}: {'yes' if judge(deck, cards) else 'no'}", list(cards))


def _completed(deck: Deck, number: int, cards: Cards) -> dict[str, Any]:
    a, b, *offered = cards
    missing = third(a, b)
    letter = f"{'ABC'[offered.index(missing)]}, " if offered else ""
    return _answer(deck, f"Q{number}: {letter}{deck.label(missing)}", [a, b, missing])


def _answer(deck: Deck, heading: str, cards: list[str]) -> dict[str, Any]:
    return {"heading": heading, "cards": cards, "why": _why(judge(deck, cards))}


def _why(verdict: Verdict) -> list[str]:
    results = {"mixed": "Two and one", "same": "Same", "different": "Different"}
    return [
        f"{words}: {listing(features)}."
        for result, words in results.items()
        if (features := [check.feature for check in verdict.checks if check.result == result])
    ]
