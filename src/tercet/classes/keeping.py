"""Classes in a store that is being tidied: one is pruned with all its groups, or not at all."""

from collections.abc import Sequence
from contextlib import suppress

from tercet.classes.plan import read_plan
from tercet.errors import TercetError
from tercet.games.log.checking import checked_replay
from tercet.games.log.records import is_class
from tercet.store.database import Database


def prunable(store: Database, unused: Sequence[str]) -> list[str]:
    """These codes, less any that belongs to a class of which some part has been used since."""
    idle, wholes = set(unused), dict[str, set[str]]()

    def is_spent(code: str) -> bool:
        if code not in wholes:
            raw = store.read(code)
            wholes[code] = {code, *read_plan(raw).rooms} if raw else set()
        return wholes[code] <= idle

    def may_go(code: str) -> bool:
        with suppress(TercetError):  # What cannot be read goes by its own age.
            first = store.read(code, 0, 1) or ()
            if is_class(first):
                return is_spent(code)
            for state in checked_replay(first):
                return not state.classroom or is_spent(state.classroom.code)
        return True

    return [code for code in unused if may_go(code)]
