"""What a teacher has decided, and how that is stored: a log in which each entry is what changed.

These are stored. Add fields with defaults; never rename or reinterpret one.
"""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct, json

from tercet.cards.deck import Cards
from tercet.games.game import Game
from tercet.games.log.records import unreadable
from tercet.games.options import Options

VERSION = 1


class Pupil(Struct, frozen=True, omit_defaults=True):
    """`device` is the hash of the token that joined. It differs from the seat's on a tablet."""

    id: int
    name: str
    group: int
    device: str
    seat_hash: str
    placed: bool = False

    @property
    def shared(self) -> bool:
        return self.device != self.seat_hash


class Plan(Struct, frozen=True, kw_only=True):
    """A group is an index into `rooms`. `order` is the round's deal, if all groups share one."""

    teacher_hash: str
    opened: float
    game: Game
    options: Options
    group_size: int
    same_deal: bool
    rooms: tuple[str, ...] = ()
    pupils: tuple[Pupil, ...] = ()
    joined: int = 0
    round: int = 0
    order: Cards = ()
    playing: bool = False
    paused: bool = False
    locked: bool = False

    def groups(self) -> dict[int, list[Pupil]]:
        """The groups that have anyone in them, in order."""
        groups: dict[int, list[Pupil]] = {}
        for pupil in self.pupils:
            groups.setdefault(pupil.group, []).append(pupil)
        return dict(sorted(groups.items()))


class _Entry(Struct, tag="class", omit_defaults=True):
    version: int
    changes: dict[str, Any] = {}
    pupils: list[Pupil] = []
    removed: list[int] = []


def write_entry(before: Plan | None, after: Plan) -> bytes:
    changes = {
        name: value
        for name, value in msgspec.structs.asdict(after).items()
        if name != "pupils" and (before is None or value != getattr(before, name))
    }
    old = {pupil.id: pupil for pupil in before.pupils} if before else {}
    pupils = [pupil for pupil in after.pupils if old.pop(pupil.id, None) != pupil]
    return json.encode(_Entry(VERSION, changes, pupils, list(old)))


def read_plan(raw: Sequence[bytes]) -> Plan:
    fields: dict[str, Any] = {}
    pupils: dict[int, Pupil] = {}
    try:
        for stored in raw:
            entry = json.decode(stored, type=_Entry)
            if entry.version > VERSION:
                raise ValueError
            fields |= entry.changes
            pupils |= {pupil.id: pupil for pupil in entry.pupils}
            for id in entry.removed:
                del pupils[id]
        return json.decode(json.encode(fields | {"pupils": list(pupils.values())}), type=Plan)
    except (ValueError, KeyError, msgspec.MsgspecError):
        raise unreadable() from None
