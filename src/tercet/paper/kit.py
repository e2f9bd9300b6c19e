"""A game's kit, page by page, and its separate key."""

from string import ascii_uppercase
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tercet.art import tactile
from tercet.cards.deck import Cards
from tercet.cards.labels import joined
from tercet.errors import TercetError
from tercet.games.game import Game
from tercet.language import _, current, known, plural
from tercet.paper.choices import KitChoices
from tercet.paper.codes import write_kit_code
from tercet.paper.editions import Edition, editions, offered
from tercet.paper.pages import document, page_title
from tercet.paper.rule_pages import rules_page, script_page
from tercet.paper.typesetting import Document, Part

_MOST_CARDS = 1500
_MOST_LARGE_CARDS = 500  # Typesetting one takes several times the memory.
_MOST_TERM_CARDS = 700  # Twelve weeks for six groups.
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
    "tactile": _Grid(tactile.WIDTH / 10, tactile.HEIGHT / 10, 2, 2),
}


def kit(game: Game, choices: KitChoices) -> Document:
    """Everything that the players see, collated group by group."""
    cut = _is_cut(game, choices)
    choices = replace(choices, ink="black") if choices.tactile else choices
    weeks = editions(game, choices)
    first = weeks[0]
    cards = [card for week in weeks for card in week.cards]
    groups = _count_groups(choices, len(cards))
    rules = rules_page(first, choices, cut)
    pages = _pages(weeks, choices, rules, cut)
    letters = ascii_uppercase[:groups] if choices.players else [""]
    parts = [page | _heading(of, choices, each) for each in letters for of, page in pages]
    shown = [card for example in rules["examples"] for card in example["pictured"]]
    title = _("{title}: kit", title=page_title(game, choices))
    contents = _contents(choices, len(cards) if cut else 0, groups)
    return document(first.game, choices, title, cards + shown, parts, contents, choices.backs)


def _pages(
    weeks: list[Edition], choices: KitChoices, rules: Part, cut: bool
) -> list[tuple[Edition | None, Part]]:
    """One group's pages, each with the cards that it belongs to: none if it serves a whole term."""
    first = weeks[0]
    shared = None if choices.weeks else first
    pages = [(shared, rules)]
    if choices.tactile:
        colours = [(f.heading, f.words) for f in first.game.deck.features if f.draw == "colour"]
        pages.append((shared, {"kind": "helper", "colours": colours}))
    for week in weeks:
        if choices.tactile:
            pages.append((week, script_page(week, choices)))
        sheets = _cut_pages(week, choices) if cut else [_board_page(week, choices)]
        pages += [(week, sheet) for sheet in sheets]
    if first.game.way.kit(first.game).checking_sheet:
        pages.append((shared, {"kind": "checking", "options": first.game.options}))
    if first.game.way.kit(first.game).score_sheet:
        pages.append((shared, {"kind": "scores"}))
    if choices.weeks:
        names = [week.name for week in weeks]
        pages.append((None, {"kind": "term", "weeks": names, "trios": first.game.options.sets}))
    if choices.large and not choices.tactile:
        pages.append((shared, script_page(first, choices)))
    return pages


def key(game: Game, choices: KitChoices) -> Document:
    """Every match among the kit's cards, with its checks. Each week starts a page."""
    choices = replace(choices, tactile=False)  # The host reads it in print.
    weeks = editions(game, choices)
    if weeks[0].shuffled:
        message = _(
            "{game} has no key, because its cards are shuffled as you play.", game=known(game.title)
        )
        raise TercetError(message)
    parts = [_key_page(week) | _heading(week, choices, "") for week in weeks]
    rows = [row for part in parts for row in part["rows"]]
    title = _("{title}: host key", title=page_title(game, choices))
    contents = plural("The key to {n} {noun}[s]", len(rows), noun=game.noun)
    shown = [*weeks[0].cards, *(card for row in rows for line in row["lines"] for card in line)]
    return document(weeks[0].game, choices, title, shown, parts, contents)


PRINTOUTS = {"kit": kit, "key": key}


def _key_page(printed: Edition) -> Part:
    game, cards = printed.game, printed.cards
    rows = [_key_row(printed, claim) for claim in game.kind.every(cards)]
    summary = [
        plural(
            "These {cards} cards hold {n} {noun}[s].", len(rows), cards=len(cards), noun=game.noun
        ),
        _("Keep this out of sight until play has stopped, then compare it with the list."),
    ]
    if any(len(row["cards"]) < sum(map(len, row["lines"])) for row in rows):
        summary.append(_(game.kind.completing_note))
    if note := game.way.kit(game).key_note:
        summary.append(note)
    in_words = game.claim != "set"  # Its checks are more than "same" or "different".
    return {"kind": "key", "summary": " ".join(summary), "rows": rows, "in_words": in_words}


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
        if choices.weeks:
            return plural("Rules and {n} week[s]", choices.weeks)
        if not cards_to_cut:
            return _("Rules and a board")
        return plural("Rules and {n} card[s]", cards_to_cut)
    size = choices.group_size or _GROUP_SIZE
    # A message can agree with only one number, so the players are counted by one of their own.
    places = {"players": plural("{n} player[s]", choices.players), "size": size}
    if choices.players % size:
        return plural("{players} in {n} group[s] of up to {size}", groups, **places)
    return plural("{players} in {n} group[s] of {size}", groups, **places)


def _is_cut(game: Game, choices: KitChoices) -> bool:
    """Whether there are cards to cut out. Refuses choices that could have no effect."""
    offers = offered(game)
    if choices.tactile and "tactile" not in offers:
        raise TercetError(
            _(
                "The cards of {game} cannot be told apart by touch: choose Trios or Set 27.",
                game=known(game.title),
            )
        )
    if choices.tactile and (
        choices.board or choices.backs or choices.blank or choices.size != "default"
    ):
        raise TercetError(
            _("A tactile kit has its own cards: leave out the board, backs, blanks and a size.")
        )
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
    limit = _MOST_TERM_CARDS if choices.weeks else _MOST_CARDS
    if choices.large or choices.tactile:
        limit = _MOST_LARGE_CARDS
    most = min(len(ascii_uppercase), limit // cards)
    if groups > most:
        raise TercetError(
            plural(
                "A class pack of this game holds at most {n} group[s], not {groups}: make the "
                "groups larger, or print two packs.",
                most,
                groups=groups,
            )
        )
    return groups


def _heading(printed: Edition | None, choices: KitChoices, letter: str) -> Part:
    """`corner` is printed on each card, so that cut decks can be sorted again."""
    deck = letter and _("Deck {letter}", letter=letter)
    marks = list(filter(None, (deck, printed and printed.name)))
    if printed is None:
        return {"marks": marks, "letter": letter}
    corner = " · ".join(filter(None, (printed.name, letter))) if choices.weeks else deck
    code = write_kit_code(printed.game, () if printed.shuffled else printed.cards)
    return {"marks": marks, "letter": letter, "corner": corner, "code": code}


def _cut_pages(printed: Edition, choices: KitChoices) -> list[Part]:
    game, cards = printed.game, printed.cards
    grid = _GRIDS["tactile" if choices.tactile else "large" if choices.large else choices.size]
    each = grid.columns * grid.rows
    numbered = game.way.kit(game).labelled
    pages: list[Part] = []
    if choices.blank:
        pages.append({"kind": "to-draw", "cards": cards, "numbered": numbered})
    for start in range(0, len(cards), each):
        sheet = {"grid": grid, "cards": cards[start : start + each]}
        if choices.tactile:
            drawings = [
                tactile.tactile_svg(game.deck, card, tactile.braille(n, current().language.tag))
                for n, card in enumerate(cards[start : start + each], start + 1)
            ]
            pages.append({"kind": "raised", "drawings": drawings} | sheet)
            continue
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
        "answers": game.options.sets if task else 0,
        "square": bool(choices.weeks),
        "three": game.kind.sizes == range(3, 4),
    }
