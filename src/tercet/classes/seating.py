"""Who sits with whom: placing, moving, evening out and reshuffling. Each takes a plan to a plan."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, cycle, islice
from math import ceil

from msgspec.structs import replace

from tercet.cards.dice import Dice
from tercet.classes.plan import Plan, Pupil
from tercet.games.commands import RefusalError
from tercet.games.seats import SEATS, clean_name, unique_name
from tercet.language import _
from tercet.rooms.tokens import digest

MOST_PUPILS = 240


def seat_tokens(token: str) -> list[str]:
    """The tokens of a shared tablet's seats. They follow from its own, so none is stored."""
    return [digest(f"{seat} {token}") for seat in range(SEATS)]


def admit(plan: Plan, token: str, name: str) -> Plan:
    """Place a pupil who has a device of their own."""
    _check_door(plan, 1)
    name, hashed = _unique(name, plan.pupils), digest(token)
    pupil = Pupil(plan.joined, name, _group_for_newcomer(plan), hashed, hashed)
    return replace(plan, pupils=(*plan.pupils, pupil), joined=plan.joined + 1)


def admit_tablet(plan: Plan, token: str, names: Sequence[str]) -> Plan:
    """Place a shared tablet, as a group of its own. A blank name gets a number."""
    _check_door(plan, len(names))
    group = next(_empty_groups(plan.groups()))
    seated: list[Pupil] = []
    for place, (name, seat) in enumerate(zip(names, seat_tokens(token), strict=False)):
        others = [*plan.pupils, *seated]
        name = _unique(name.strip() or _numbered(place + 1, others), others)
        seated.append(Pupil(plan.joined + place, name, group, digest(token), digest(seat)))
    return replace(plan, pupils=(*plan.pupils, *seated), joined=plan.joined + len(seated))


def rename(plan: Plan, id: int, name: str) -> Plan:
    pupil = _pupil(plan, id)
    others = [other for other in plan.pupils if other is not pupil]
    return _with(plan, [replace(pupil, name=_unique(name, others))])


def remove(plan: Plan, id: int) -> Plan:
    staying = tuple(pupil for pupil in plan.pupils if pupil.id != id)
    leaving = tuple(pupil for pupil in plan.pupils if pupil.id == id)
    return replace(plan, pupils=staying, removed=plan.removed + leaving)


def move(plan: Plan, id: int, room: str | None) -> Plan:
    """Put a pupil in a room's group or, without a room, in a new one."""
    pupil, groups = _pupil(plan, id), plan.groups()
    if room is None:
        alone = len(groups[pupil.group]) == 1
        group = pupil.group if alone else next(_empty_groups(groups))
    elif room in plan.rooms:
        group = plan.rooms.index(room)
    else:
        raise RefusalError("not-found", _("This class has no such group."))
    others = [other for other in groups.get(group, ()) if other is not pupil]
    if pupil.shared or any(other.shared for other in others):
        raise RefusalError("not-now", _("Pupils who share a tablet stay together."))
    if len(others) >= SEATS:
        raise RefusalError("room-full", _("That group is full."))
    return _with(plan, [replace(pupil, group=group, placed=True)])


def even_out(plan: Plan) -> Plan:
    """Move as few as will make sizes differ by one at most. The teacher's own choices stand."""
    groups = {
        group: pupils
        for group, pupils in _open_groups(plan).items()
        if not all(pupil.placed for pupil in pupils)
    }
    moved = []
    while givers := [g for g, pupils in groups.items() if not all(p.placed for p in pupils)]:
        largest = max(reversed(givers), key=lambda group: len(groups[group]))
        smallest = min(groups, key=lambda group: len(groups[group]))
        if len(groups[largest]) - len(groups[smallest]) <= 1:
            break
        pupil = next(pupil for pupil in reversed(groups[largest]) if not pupil.placed)
        groups[largest].remove(pupil)
        groups[smallest].append(pupil)
        moved.append(replace(pupil, group=smallest))
    return _with(plan, moved)


def reshuffle(plan: Plan, group_size: int, dice: Dice) -> Plan:
    """Deal everyone who has a device of their own into new, even groups."""
    pupils = dice.shuffled(pupil for pupil in plan.pupils if not pupil.shared)
    tablets = {pupil.group for pupil in plan.pupils if pupil.shared}
    groups = cycle(islice(_empty_groups(tablets), ceil(len(pupils) / group_size)))
    moved = [replace(pupil, group=next(groups), placed=False) for pupil in pupils]
    return _with(replace(plan, group_size=group_size, regrouped=True), moved)


def _check_door(plan: Plan, coming: int) -> None:
    if plan.locked:
        raise RefusalError("locked", _("This class is closed. Ask your teacher to open it."))
    if len(plan.pupils) + coming > MOST_PUPILS:
        message = _("This class is full. The most it can hold is {most}.", most=MOST_PUPILS)
        raise RefusalError("room-full", message)


def _group_for_newcomer(plan: Plan) -> int:
    sizes = {group: len(pupils) for group, pupils in _open_groups(plan).items()}
    late = plan.round > 0 and plan.group_size > 1
    free = [group for group, size in sizes.items() if size < (SEATS if late else plan.group_size)]
    if not free:
        return next(_empty_groups(plan.groups()))
    return min(free, key=sizes.__getitem__) if late else free[0]


def _open_groups(plan: Plan) -> dict[int, list[Pupil]]:
    return {group: pupils for group, pupils in plan.groups().items() if not pupils[0].shared}


def _empty_groups(used: Iterable[int]) -> Iterator[int]:
    taken = set(used)
    return (group for group in count() if group not in taken)


def _unique(name: str, others: Iterable[Pupil]) -> str:
    return unique_name(clean_name(name), [other.name for other in others])


def _numbered(first: int, others: Iterable[Pupil]) -> str:
    used = {other.name for other in others}
    names = (_("Player {number}", number=number) for number in count(first))
    return next(name for name in names if name not in used)


def _pupil(plan: Plan, id: int) -> Pupil:
    for pupil in plan.pupils:
        if pupil.id == id:
            return pupil
    raise RefusalError("not-found", _("That pupil is no longer in the class."))


def _with(plan: Plan, changed: Iterable[Pupil]) -> Plan:
    new = {pupil.id: pupil for pupil in changed}
    return replace(plan, pupils=tuple(new.get(pupil.id, pupil) for pupil in plan.pupils))
