"""The errors that bad input causes. Each message says what to do and is fit to show as it is."""

from collections.abc import Iterable


class TercetError(ValueError):
    """Something that was asked for cannot be done. `field` names the choice at fault, if known."""

    def __init__(self, message: str = "", field: str = "") -> None:
        super().__init__(message)
        self.field = field


class CardError(TercetError):
    """Cards are unknown, repeated, or too few or too many."""


class AmbiguousCardError(CardError):
    """A card as written fits more than one reading."""


class DoubtError(TercetError):
    """The cards were read, but something beside them may change the answer."""


class GameError(TercetError):
    """A game, a game file or an option is unknown or mistaken."""


def counted(number: int, noun: str) -> str:
    """As in "1 set" and "1,080 sets"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def remedy(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the known word nearest to a mistaken one, or else all of them."""
    from difflib import get_close_matches  # Slow to import, and only mistakes need it.

    from tercet.language import _, listing  # Likewise: `import tercet` loads only this module.

    known = list(known)
    near = get_close_matches(word[:80].casefold(), known, n=1)
    if near:
        return _("Did you mean “{word}”?", word=near[0])
    return _("Use {words}.", words=listing(known, "or"))


def printable(text: object, limit: int | None = None) -> str:
    """Someone's input, made fit for a message or a terminal, and cut short at any limit."""
    shown = "".join(c if c.isprintable() else "?" for c in str(text)[:limit])
    return f"{shown}…" if len(shown) < len(str(text)) else shown


def quoted(text: object, limit: int = 40) -> str:
    return f"“{printable(text, limit)}”"
