"""A game's kit, page by page, and its separate key."""

from msgspec import Struct

from tercet.errors import TercetError, counted
from tercet.games.game import Game
from tercet.paper.choices import DECK_LETTERS, MOST_CARDS, MOST_LARGE_CARDS, KitChoices
from tercet.paper.faces import cues, document, explained, sentence
from tercet.paper.press import Document, Part
from tercet.paper.tables import Edition, edition
from tercet.paper.teaching import rules_page, script_page

_GROUP_SIZE = 5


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


def kit(game: Game, choices: KitChoices) -> Document:
    """Everything that the players see, collated group by group."""
    cut = _is_cut(game, choices)
    printed = edition(game, choices)
    groups = _groups(choices, len(printed.cards))
    rules = rules_page(printed, choices, cut)
    pages = [rules, *(_cut_pages if cut else _board_pages)(printed, choices)]
    if game.play == "circle":
        pages.append(_checking_page(printed))
    if choices.large:
        pages.append(script_page(printed))
    letters = DECK_LETTERS[:groups] if choices.players else [""]
    parts = [_headed(page, printed, choices, letter) for letter in letters for page in pages]
    shown = [
        c for example in rules["examples"] for c in (*example["cards"], example["needed"]) if c
    ]
    contents = f"Rules and {len(printed.cards)} cards" if cut else "Rules and a board"
    if choices.players:
        size = choices.group_size or _GROUP_SIZE
        each = f"up to {size}" if choices.players % size else size
        contents = f"{counted(choices.players, 'player')} in {counted(groups, 'group')} of {each}"
    cards = [*printed.cards, *shown]
    return document(printed.game, choices, "kit", cards, parts, contents, duplex=choices.backs)


def has_key(game: Game) -> bool:
    return game.play != "race"


def key(game: Game, choices: KitChoices) -> Document:
    """Every match among the kit's cards, with its checks."""
    if not has_key(game):
        raise TercetError(f"{game.title} has no key, because its cards are shuffled as you play.")
    printed = edition(game, choices)
    deck, cards = printed.game.deck, printed.cards
    rows = [
        explained(game.kind.judge(deck, claim)) | {"numbers": [cards.index(c) + 1 for c in claim]}
        for claim in game.kind.find(cards, ())
    ]
    found = counted(len(rows), game.noun)
    advice = "Keep this out of sight until play has stopped, then compare it with the list."
    if game.play == "circle":
        advice += " Finding only some is a complete game."
    page = {
        "kind": "key",
        "summary": f"These {len(cards)} cards hold {found}. {advice}",
        "features": [sentence(feature.name) for feature in deck.features],
        "cues": cues(deck, choices),
        "rows": rows,
    }
    parts = [_headed(page, printed, choices, "")]
    return document(printed.game, choices, "host key", cards, parts, f"The key to {found}")


def _is_cut(game: Game, choices: KitChoices) -> bool:
    """Whether there are cards to cut out. Refuses choices that could have no effect."""
    if choices.board and game.play == "race":
        raise TercetError(f"The cards of {game.title} move as you play, so it has no board.")
    if choices.large and choices.size != "default":
        raise TercetError("Large print has its own size of card: choose one or the other.")
    cut = game.play != "hunt" and not choices.board
    if not cut and (choices.backs or choices.blank or choices.size != "default"):
        raise TercetError("A board has no cards to cut, so leave out backs, blanks and a size.")
    return cut


def _groups(choices: KitChoices, cards: int) -> int:
    if not choices.players:
        if choices.group_size:
            raise TercetError("Give the number of players as well as the size of a group.")
        return 1
    groups = -(-choices.players // (choices.group_size or _GROUP_SIZE))
    most = min(len(DECK_LETTERS), (MOST_LARGE_CARDS if choices.large else MOST_CARDS) // cards)
    if groups > most:
        raise TercetError(
            f"A class pack of this game holds at most {most} groups, not {groups}: make the "
            "groups larger, or print two packs."
        )
    return groups


def _headed(page: Part, printed: Edition, choices: KitChoices, letter: str) -> Part:
    """A page with the words that say whose it is."""
    marks = [mark for mark in (letter and f"Deck {letter}", printed.name) if mark]
    return page | {
        "title": choices.title or printed.game.title,
        "game": printed.game.title if choices.title else "",
        "marks": marks,
        "letter": letter,
    }


def _cut_pages(printed: Edition, choices: KitChoices) -> list[Part]:
    game, cards = printed.game, printed.cards
    grid = _GRIDS["large" if choices.large else choices.size]
    each = grid.columns * grid.rows
    numbered = game.play == "circle"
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


def _board_pages(printed: Edition, choices: KitChoices) -> list[Part]:
    game = printed.game
    circle = game.play == "circle"
    task = f"Find all {counted(game.options.sets, game.noun)}, and write down their numbers."
    page = {
        "kind": "board",
        "task": "" if circle else task,
        "cards": printed.cards,
        "labelled": circle,
        "cues": cues(game.deck, choices),
        "answers": 0 if circle else game.options.sets,
    }
    return [page]


def _checking_page(printed: Edition) -> Part:
    game = printed.game
    return {
        "kind": "checking",
        "features": [sentence(feature.name) for feature in game.deck.features],
        # Room for six players, for two circuits at least and four at most.
        "turns": 6 * min(max(game.options.circuits or 4, 2), 4),
        "trios": game.options.sets,
        "circuits": game.options.circuits,
        "minutes": game.options.minutes,
    }
