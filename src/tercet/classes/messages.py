"""What teachers and pupils send, and the short answers that they get."""

from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

from tercet.games.seats import SEATS

GroupSize: TypeAlias = Annotated[int, Meta(ge=1, le=SEATS)]


class NewClass(Struct, forbid_unknown_fields=True):
    game: str
    options: dict[str, Any] | None = None
    group_size: GroupSize = 5
    same_deal: bool = True


class NewPupil(Struct):
    """One pupil's `name`; or a shared tablet, with its `names` or else how many use it."""

    name: str = ""
    new_token: Annotated[str, Meta(pattern=r"^[!-~]{32,64}\Z")] | None = None
    shared: bool = False
    names: Annotated[list[str], Meta(max_length=SEATS)] = []
    size: GroupSize | None = None


class Watching(Struct):
    """What a teacher sends on the overview's socket, which a page cannot give a header."""

    token: str
    ranking: bool = False


class _Command(Struct, frozen=True, tag=str.lower):
    pass


class Start(_Command, frozen=True):
    """`new_cards` asks for another nine, in a game that has them.

    Here and in `End`, `round` is the one that she saw. In any other, the command does nothing.
    """

    new_cards: bool = False
    round: int | None = None


class Pause(_Command, frozen=True):
    on: bool = True


class End(_Command, frozen=True):
    round: int | None = None


class Lock(_Command, frozen=True):
    on: bool = True


class ChangeGame(_Command, frozen=True, tag="game"):
    """Without `game`, the options are changes to those in force."""

    game: str | None = None
    options: dict[str, Any] | None = None
    same_deal: bool | None = None


class Rename(_Command, frozen=True):
    pupil: int
    name: str


class Move(_Command, frozen=True):
    pupil: int
    room: str | None = None


class Remove(_Command, frozen=True):
    pupil: int


class Reshuffle(_Command, frozen=True):
    group_size: GroupSize | None = None


class Skip(_Command, frozen=True):
    """`seen` is the group's `seq` in the overview, so that only the turn that she saw is passed."""

    room: str
    seen: int | None = None


TeacherCommand: TypeAlias = (
    Start | Pause | End | Lock | ChangeGame | Rename | Move | Remove | Reshuffle | Skip
)


class OpenedClass(Struct):
    code: str
    teacher_token: str


class Admitted(Struct):
    token: str


class ClassSeat(Struct):
    """Where to `join`. `tokens` has one for each seat of the device, and `token` is the first.

    `points` are those that the pupil has won in this round at other groups' tables.
    """

    room: str
    token: str
    tokens: list[str]
    group: int
    points: int


class ClassDoor(Struct):
    """All that the code alone shows."""

    code: str
    game: str
    title: str
    group_size: int
    locked: bool
    invite: str
    reachable: bool
