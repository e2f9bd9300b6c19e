"""A game's kit, page by page, and its separate key."""

from typing import Any

from msgspec import Struct

from tercet.cards.deck import Cards
from tercet.cards.labels import joined
from tercet.errors import TercetError
from tercet.games.game import Game
from tercet.language import N_, _, known, ngettext
from tercet.paper.choices import DECK_LETTERS, MOST_CARDS, MOST_LARGE_CARDS, KitChoices
from tercet.paper.codes import write_kit_code
from tercet.paper.editions import Edition, edition
from tercet.paper.pages import cues, document, feature_headings, page_heading, page_title
from tercet.paper.rule_pages import rules_page, script_page
from tercet.paper.typesetting import Document, Part

_GROUP_SIZE = 5
_CARDS_IN_A_LINE = 7


class _Grid(Struct, frozen=True):
    """Cards on a sheet, in millimetres. `turned` ones lie on their sides."""

    width: float
    height: float
    columns: int
    rows: int
    turned: bool = False


# Each fits both papers, with room for the ruler. Turning the poker cards, not the page, keeps
# every sheet upright, so one duplex setting suits them all.
_GRIDS = {
    "default": _Grid(57, 84, 3, 3),
    "poker": _Grid(63.5, 88.9, 2, 4, turned=True),
    "small": _Grid(44, 63, 4, 4),
    "large": _Grid(90, 122, 2, 2),
}
# By whether the game limits circuits, and minutes. The template draws a line for each `{blank}`.
_LIMITS = {
    (True, True): N_(
        "We stop after {blank} circuits (usually {circuits}) or {blank} minutes (usually "
        "{minutes})."
    ),
    (True, False): N_("We stop after {blank} circuits (usually {circuits}) or {blank} minutes."),
    (False, True): N_("We stop after {blank} circuits or {blank} minutes (usually {minutes})."),
    (False, False): N_("We stop after {blank} circuits or {blank} minutes."),
}


def kit(game: Game, choices: KitChoices) -> Document:
    """Everything that the players see, collated group by group."""
    cut = _is_cut(game, choices)
    printed = edition(game, choices)
    groups = _count_groups(choices, len(printed.cards))
    rules = rules_page(printed, choices, cut)
    pages = [rules, *(_cut_pages(printed, choices) if cut else [_board_page(printed, choices)])]
    if game.way.kit(game).checking_sheet:
        pages.append(_checking_page(printed))
    if choices.large:
        pages.append(script_page(printed))
    letters = DECK_LETTERS[:groups] if choices.players else [""]
    parts = [_headed(page, printed, choices, letter) for letter in letters for page in pages]
    shown = [card for example in rules["examples"] for card in example["pictured"]]
    title = _("{title}: kit", title=page_title(game, choices))
    contents = _contents(choices, len(printed.cards) if cut else 0, groups)
    cards = [*printed.cards, *shown]
    return document(printed.game, choices, title, cards, parts, contents, duplex=choices.backs)


def key(game: Game, choices: KitChoices) -> Document:
    """Every match among the kit's cards, with its checks."""
    printed = edition(game, choices)
    if printed.shuffled:
        message = _(
            "{game} has no key, because its cards are shuffled as you play.", game=known(game.title)
        )
        raise TercetError(message)
    deck, cards = printed.game.deck, printed.cards
    rows = [_key_row(printed, claim) for claim in game.kind.every(cards)]
    summary = [
        ngettext(
            "These {cards} cards hold {n} {noun}.",
            "These {cards} cards hold {n} {nouns}.",
            len(rows),
            cards=len(cards),
            noun=game.noun,
        ),
        _("Keep this out of sight until play has stopped, then compare it with the list."),
    ]
    if any(len(row["cards"]) < sum(map(len, row["lines"])) for row in rows):
        summary.append(_(game.kind.completing_note))
    if note := game.way.kit(game).key_note:
        summary.append(note)
    page = {
        "kind": "key",
        "summary": " ".join(summary),
        "features": feature_headings(deck),
        "cues": cues(deck, choices),
        "rows": rows,
        "in_words": game.claim != "set",  # Its checks are more than "same" or "different".
    }
    title = _("{title}: host key", title=page_title(game, choices))
    parts = [_headed(page, printed, choices, "")]
    contents = ngettext(
        "The key to {n} {noun}", "The key to {n} {nouns}", len(rows), noun=game.noun
    )
    shown = [*cards, *(card for row in rows for line in row["lines"] for card in line)]
    return document(printed.game, choices, title, shown, parts, contents)


def _key_row(printed: Edition, claim: Cards) -> dict[str, Any]:
    deck = printed.game.deck
    verdict = printed.game.kind.judge(deck, claim)
    checks = []
    for feature, check, *digits in zip(deck.features, verdict.checks, *claim, strict=True):
        values = joined(feature.words[int(digit)] for digit in dict.fromkeys(digits))
        checks.append({"result": check.result, "values": values, "text": check.text})
    numbers = [printed.cards.index(card) + 1 for card in verdict.cards]
    lines = [
        verdict.cards[start : start + _CARDS_IN_A_LINE]
        for start in range(0, len(claim), _CARDS_IN_A_LINE)
    ]
    if verdict.completing:
        lines = [
            (*group, card) for group, card in zip(verdict.groups, verdict.completing, strict=True)
        ]
    return {"cards": verdict.cards, "lines": lines, "numbers": numbers, "checks": checks}


def _contents(choices: KitChoices, cards_to_cut: int, groups: int) -> str:
    if not choices.players:
        if not cards_to_cut:
            return _("Rules and a board")
        return ngettext("Rules and {n} card", "Rules and {n} cards", cards_to_cut)
    size = choices.group_size or _GROUP_SIZE
    # A message can agree with only one number, so the players are counted by one of their own.
    places = {"players": ngettext("{n} player", "{n} players", choices.players), "size": size}
    if choices.players % size:
        return ngettext(
            "{players} in {n} group of up to {size}",
            "{players} in {n} groups of up to {size}",
            groups,
            **places,
        )
    return ngettext(
        "{players} in {n} group of {size}", "{players} in {n} groups of {size}", groups, **places
    )


def _is_cut(game: Game, choices: KitChoices) -> bool:
    """Whether there are cards to cut out. Refuses choices that could have no effect."""
    offers = game.way.kit(game).choices
    if choices.board and "size" in offers and "board" not in offers:
        raise TercetError(
            _("The cards of {game} move as you play, so it has no board.", game=known(game.title))
        )
    if choices.large and choices.size != "default":
        raise TercetError(_("Large print has its own size of card: choose one or the other."))
    cut = "size" in offers and not choices.board
    if not cut and (choices.backs or choices.blank or choices.size != "default"):
        raise TercetError(_("A board has no cards to cut, so leave out backs, blanks and a size."))
    return cut


def _count_groups(choices: KitChoices, cards: int) -> int:
    if not choices.players:
        if choices.group_size:
            raise TercetError(_("Give the number of players as well as the size of a group."))
        return 1
    groups = -(-choices.players // (choices.group_size or _GROUP_SIZE))
    most = min(len(DECK_LETTERS), (MOST_LARGE_CARDS if choices.large else MOST_CARDS) // cards)
    if groups > most:
        raise TercetError(
            ngettext(
                "A class pack of this game holds at most {n} group, not {groups}: make the "
                "groups larger, or print two packs.",
                "A class pack of this game holds at most {n} groups, not {groups}: make the "
                "groups larger, or print two packs.",
                most,
                groups=groups,
            )
        )
    return groups


def _headed(page: Part, printed: Edition, choices: KitChoices, letter: str) -> Part:
    deck = letter and _("Deck {letter}", letter=letter)
    heading = page_heading(printed.game, choices, deck, printed.name)
    code = write_kit_code(printed.game, () if printed.shuffled else printed.cards)
    return page | heading | {"letter": letter, "code": code}


def _cut_pages(printed: Edition, choices: KitChoices) -> list[Part]:
    game, cards = printed.game, printed.cards
    grid = _GRIDS["large" if choices.large else choices.size]
    each = grid.columns * grid.rows
    numbered = game.way.kit(game).labelled
    pages: list[Part] = []
    if choices.blank:
        labels = [game.deck.label(card) for card in cards]
        drawn = {feature.draw for feature in game.deck.features}
        filled = "shape" in drawn and "shading" not in drawn
        pages.append({"kind": "to-draw", "labels": labels, "numbered": numbered, "filled": filled})
    for start in range(0, len(cards), each):
        sheet = {"grid": grid, "cards": cards[start : start + each]}
        front = {"first": start + 1 if numbered else None, "blank": choices.blank}
        pages.append({"kind": "fronts", "labelled": numbered or choices.large} | sheet | front)
        if choices.backs:
            pages.append({"kind": "backs"} | sheet)
    return pages


def _board_page(printed: Edition, choices: KitChoices) -> Part:
    game = printed.game
    task = game.way.kit(game).board_task
    return {
        "kind": "board",
        "task": task,
        "cards": printed.cards,
        "labelled": game.way.kit(game).labelled,
        "cues": cues(game.deck, choices),
        "answers": game.options.sets if task else 0,
        "three": game.kind.sizes == range(3, 4),
    }


def _checking_page(printed: Edition) -> Part:
    game = printed.game
    circuits, minutes = game.options.circuits, game.options.minutes
    limits = _LIMITS[bool(circuits), bool(minutes)]
    return {
        "kind": "checking",
        "features": feature_headings(game.deck),
        # Room for six players, for two circuits at least and four at most.
        "turns": 6 * min(max(circuits or 4, 2), 4),
        "trios": game.options.sets,
        "limits": _(limits, circuits=circuits, minutes=minutes, blank="{blank}"),
    }
