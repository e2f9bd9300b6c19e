"""What a teacher has decided, and how that is stored: a log in which each entry is what changed.

These are stored. Add fields with defaults; never rename or reinterpret one.
"""

from collections.abc import Sequence
from functools import reduce
from typing import Any

import msgspec
from msgspec import Struct, json
from msgspec.structs import asdict, replace

from tercet.cards.deck import Cards
from tercet.games.commands import Steer
from tercet.games.game import Game, has_fixed_numbers
from tercet.games.log.events import Joined, Steered
from tercet.games.log.records import unreadable
from tercet.games.options import Options

VERSION = 2  # It only adds `reused`.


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
    """A group is an index into `rooms`. `order` is the round's deal, if all groups share one.

    `games` are those that the log holds whole. `regrouped` lasts from a reshuffle to a start.
    """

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
    regrouped: bool = False
    games: tuple[Game, ...] = ()
    removed: tuple[Pupil, ...] = ()

    def with_game(self, game: Game) -> "Plan":
        known = game.place_among(self.games) is not None
        return replace(self, game=game, games=self.games if known else (*self.games, game))

    def groups(self) -> dict[int, list[Pupil]]:
        """The groups that have anyone in them, in order."""
        groups: dict[int, list[Pupil]] = {}
        for pupil in self.pupils:
            groups.setdefault(pupil.group, []).append(pupil)
        return dict(sorted(groups.items()))

    def wanted(self, code: str, group: int) -> Steer:
        """What brings a group's room into line. Doing that twice changes nothing."""
        seats = tuple(
            Joined(pupil.name, pupil.seat_hash, shared=pupil.shared)
            for pupil in self.pupils
            if pupil.group == group
        )
        one_deal = self.same_deal or self.game.daily or has_fixed_numbers(self.game)
        mark = Steered(code, group + 1, self.round, self.paused, self.playing and one_deal)
        names = {pupil.seat_hash: pupil.name for pupil in self.pupils}
        return Steer(
            mark, seats, self.game, self.options, self.playing, self.order, names, self.regrouped
        )


class _Entry(Struct, tag="class", omit_defaults=True):
    """`reused` is the place of a game that an earlier entry holds, and its cards from now on."""

    version: int
    changes: dict[str, Any] = {}
    pupils: list[Pupil] = []
    removed: list[int] = []
    reused: tuple[int, Cards] | None = None


def write_entry(before: Plan | None, after: Plan) -> bytes:
    changes = {
        name: value
        for name, value in asdict(after).items()
        if name not in ("pupils", "games", "removed")
        and (before is None or value != getattr(before, name))
    }
    reused = None
    if before and "game" in changes and (place := after.game.place_among(before.games)) is not None:
        reused = place, changes.pop("game").deck.cards
    old = {pupil.id: pupil for pupil in before.pupils} if before else {}
    pupils = [pupil for pupil in after.pupils if old.pop(pupil.id, None) != pupil]
    return json.encode(_Entry(VERSION, changes, pupils, list(old), reused))


def read_plan(raw: Sequence[bytes]) -> Plan:
    return reduce(with_entry, raw[1:], with_entry(None, raw[0] if raw else b""))


def with_entry(plan: Plan | None, stored: bytes) -> Plan:
    """The plan after one more entry of its log."""
    fields = asdict(plan) if plan else {"pupils": (), "games": (), "removed": ()}
    try:
        entry = json.decode(stored, type=_Entry)
        if entry.version > VERSION:
            raise ValueError
        fields |= entry.changes
        if "game" in entry.changes:
            fields["game"] = msgspec.convert(entry.changes["game"], Game)
            fields["games"] += (fields["game"],)
        elif entry.reused:
            place, cards = entry.reused
            fields["game"] = fields["games"][place].with_cards(cards)
        pupils = {pupil.id: pupil for pupil in (*fields["pupils"], *entry.pupils)}
        fields["removed"] += tuple(map(pupils.pop, entry.removed))
        return msgspec.convert(fields | {"pupils": list(pupils.values())}, Plan)
    except (ValueError, LookupError, msgspec.MsgspecError):
        raise unreadable() from None
