"""Classes in a store that is being tidied: one is pruned with all its groups, or not at all."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from tercet.classes.plan import read_plan
from tercet.errors import TercetError
from tercet.games.log.checking import checked_replay
from tercet.games.log.records import is_class
from tercet.store.database import Database


def prunable(store: Database, unused: Sequence[str]) -> list[list[str]]:
    """These codes, with a class's in one list, less any class of which some part has been used."""
    wholes = defaultdict[str, list[str]](list)
    for code in unused:
        wholes[_class_of(store, code)].append(code)
    idle = set(unused)
    return [codes for code, codes in wholes.items() if _parts(store, code) <= idle]


def _class_of(store: Database, code: str) -> str:
    """Its own code, unless it is a group's room. What cannot be read goes by its own age."""
    with suppress(TercetError):
        if not is_class(first := store.read(code, 0, 1) or ()):
            for state in checked_replay(first):
                return state.classroom.code if state.classroom else code
    return code


def _parts(store: Database, code: str) -> set[str]:
    """The codes that a class has in the store: a backup may have left out a damaged group."""
    with suppress(TercetError):
        if is_class(store.read(code, 0, 1) or ()):
            return set(store.epochs([code, *read_plan(store.read(code) or ()).rooms]))
    return set()
