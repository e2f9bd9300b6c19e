"""Worksheets, page by page, and their separate key."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from tercet.cards.deck import Cards, Deck
from tercet.cards.rule import judge, matches, third
from tercet.errors import TercetError
from tercet.games.claims import claim_kind
from tercet.games.game import Game
from tercet.language import N_, _, listing, plural
from tercet.paper.choices import WorksheetChoices
from tercet.paper.codes import reprint, whole_deck_error, write_code
from tercet.paper.editions import widened
from tercet.paper.pages import document, page_title
from tercet.paper.typesetting import Document, Part
from tercet.paper.worksheet_cards import Sheet, sheets

# A key to more than this would be a book, so it gives only their numbers. Words on cards count
# towards it, for the memory that they take, and then it is the pictures that are left out.
_MOST_ANSWERS = 600
# One sheet of cards with longer labels than this can fill several pages, and much memory.
_WORDY_LETTERS, _MOST_WORDY_SHEETS = 80, 60

_RESULTS = {
    "mixed": N_("Two and one: {features}."),
    "same": N_("Same: {features}."),
    "different": N_("Different: {features}."),
}


def chosen_sheets(game: Game, choices: WorksheetChoices) -> list[Sheet]:
    """New sheets, or the one that a code holds."""
    if game.deck.base != 3:
        raise TercetError(
            _("Worksheets need three values a feature: print the kit of this game instead.")
        )
    letters = sum(max(map(len, feature.words)) for feature in game.deck.features)
    if letters > _WORDY_LETTERS and (choices.count or 1) > _MOST_WORDY_SHEETS:
        raise TercetError(
            _(
                "With so many words on a card, ask for at most {most} sheets at a time.",
                most=_MOST_WORDY_SHEETS,
            )
        )
    if not choices.code:
        return sheets(game, choices)
    if choices.seed or {choices.kind, choices.cards, choices.sets, choices.count} != {None}:
        raise TercetError(
            _("A code holds its whole sheet: leave out the kind, cards, sets, count and seed.")
        )
    found = reprint(choices.code, [game])
    if not found.tables:
        raise whole_deck_error()
    return [found.sheet]


def worksheet(game: Game, choices: WorksheetChoices, chosen: list[Sheet]) -> Document:
    names = listing(feature.label for feature in game.deck.features)
    rule = " ".join([_("The features are {names}.", names=names), claim_kind("set").whole_rule])
    parts = [
        {"kind": sheet.kind, "code": write_code(game.deck, sheet), "marks": marks, "rule": rule}
        | _puzzle(game, sheet)
        for marks, sheet in _marked(chosen)
    ]
    cards = [card for sheet in chosen for card in sheet.cards]
    title = _("{title}: worksheet", title=page_title(game, choices))
    contents = plural("{n} worksheet[s]", len(chosen))
    return document(game, choices, title, cards, parts, contents, noun=_noun(game))


def worksheet_key(game: Game, choices: WorksheetChoices, chosen: list[Sheet]) -> Document:
    keys: list[dict[str, Any]] = [
        {"name": "".join(marks) or _("Answers"), "code": write_code(game.deck, sheet)}
        | _answers(game, sheet)
        for marks, sheet in _marked(chosen)
    ]
    count = sum(len(key["answers"]) for key in keys)
    worded = sum(feature.draw == "word" for feature in game.deck.features)
    # Named as its sheets are headed, so that a lesson's keys can be told apart.
    kind = _("Find them all") if chosen[0].kind == "find" else _puzzle(game, chosen[0])["heading"]
    page = {
        "kind": "answers",
        "marks": [kind],
        "sheets": keys,
        "pictured": count * (1 + worded / 2) <= _MOST_ANSWERS,
        "brief": count > _MOST_ANSWERS,
    }
    cards = [card for key in keys for answer in key["answers"] for card in answer["cards"]]
    contents = plural("The key to {n} worksheet[s]", len(chosen))
    title = _("{title}: worksheet key", title=page_title(game, choices))
    return document(game, choices, title, cards, [page], contents)


def _marked(chosen: list[Sheet]) -> list[tuple[list[str], Sheet]]:
    if len(chosen) == 1:
        return [([], chosen[0])]
    return [([_("Sheet {number}", number=n)], sheet) for n, sheet in enumerate(chosen, 1)]


def _noun(game: Game) -> str:
    """Worksheets practise the plain rule, whatever a game's players claim."""
    return replace(game, claim="set").noun


def _puzzle(game: Game, sheet: Sheet) -> Part:
    noun = _noun(game)
    count = len(list(matches(sheet.cards))) if sheet.kind == "find" else 0
    if sheet.kind == "check":
        heading = _("Is this {a_noun}?", noun=noun)
        task = _("Tick one box for each feature, then decide.")
    elif sheet.kind == "missing":
        heading = _("Which card is missing?")
        task = _(
            "Ring the card that completes each {noun}. Where there is none to choose, draw it or "
            "write it down.",
            noun=noun,
        )
    elif count == 0:
        heading = _("Is there {a_noun}?", noun=noun)
        task = _("Search these cards, and say how you can be sure.")
    elif count == 1:
        heading = _("Find the {noun}", noun=noun)
        task = _("These cards hide just one {noun}. Write down its numbers.", noun=noun)
    else:
        heading = plural("Find all {n} {noun}[s]", count, noun=noun)
        task = _(
            "Write down the numbers of each {noun}. A card can belong to more than one.", noun=noun
        )
    return {
        "heading": heading,
        "task": task,
        "cards": sheet.cards,
        "questions": list(sheet.questions()),
        "labelled": game.way.kit(game).labelled,
        "answers": count,
    }


def _answers(game: Game, sheet: Sheet) -> dict[str, Any]:
    deck = widened(game).deck  # A sheet may hold cards from beyond the game's own.
    answers = [
        {"heading": heading, "cards": cards, "why": _reasons(deck, cards)}
        for heading, cards in _solutions(deck, sheet)
    ]
    none = _("There is no {noun}: no pair’s third card is on the sheet.", noun=_noun(game))
    return {"answers": answers, "note": "" if answers else none}


def _solutions(deck: Deck, sheet: Sheet) -> Iterator[tuple[str, Cards]]:
    """Each answer in a few words, and its three cards."""
    for number, cards in enumerate(sheet.questions(), 1):
        if sheet.kind == "find":
            for match in matches(cards):
                yield " – ".join(str(i + 1) for i in match), tuple(cards[i] for i in match)
        elif sheet.kind == "check":
            heading = N_("Q{number}: yes") if judge(deck, cards) else N_("Q{number}: no")
            yield _(heading, number=number), cards
        else:
            a, b, *offered = cards
            missing = third(a, b)
            letter = "ABC"[offered.index(missing)] if offered else ""
            heading = N_("Q{number}: {letter}, {card}") if offered else N_("Q{number}: {card}")
            yield (
                _(heading, number=number, letter=letter, card=deck.label(missing)),
                (a, b, missing),
            )


def _reasons(deck: Deck, cards: Cards) -> list[str]:
    checks = list(zip(deck.features, judge(deck, cards).checks, strict=True))
    return [
        _(message, features=listing(features))
        for result, message in _RESULTS.items()
        if (features := [feature.label for feature, check in checks if check.result == result])
    ]
