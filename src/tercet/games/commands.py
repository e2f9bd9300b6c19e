"""What can be asked of the rules, and their way of saying no."""

from typing import Annotated, ClassVar, TypeAlias

from msgspec import Meta, Struct

from tercet.cards.deck import Cards
from tercet.errors import TercetError
from tercet.games.aids import Aid
from tercet.games.game import Game
from tercet.games.log.events import Joined, Level, Steered
from tercet.games.options import Options

QUICKEST_PACE = 2
SLOWEST_PACE = 600


class RefusalError(TercetError):
    """Nothing changed. `reason` is a stable word for programs."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(message)
        self.reason = reason


class MisstatedError(RefusalError):
    """A trio holds, but the checks of these features were wrong."""

    def __init__(self, message: str, features: tuple[str, ...]) -> None:
        super().__init__("misstated", message)
        self.features = features


class Command(Struct, frozen=True, kw_only=True, tag=str.lower, omit_defaults=True):
    """`id` marks a repeat, `seat` is who acts, and `seen` is the `seq` of the view they saw.

    Each way of playing adds its own. Those that are `raced` are held back to make a race fair.
    """

    raced: ClassVar[bool] = False

    id: Annotated[str, Meta(max_length=64)] | int | None = None
    seat: int | None = None
    seen: int | None = None


class Move(Command, frozen=True):
    """A player's part in a game. Any other command is about the room, or is the host's."""


class Leave(Command, frozen=True):
    pass


class Lobby(Command, frozen=True):
    pass


class AddBot(Command, frozen=True, tag="add_bot"):
    """`pace` is the mean seconds that it needs for a set. It then takes the nearest `level`."""

    level: Level = "medium"
    pace: Annotated[float, Meta(ge=QUICKEST_PACE, le=SLOWEST_PACE)] | None = None


class Rival(Command, frozen=True):
    """Seat the one computer that follows a player's pace, or give it a new pace."""

    pace: Annotated[float, Meta(ge=QUICKEST_PACE, le=SLOWEST_PACE)]


class SetAid(Command, frozen=True, tag="aid"):
    player: int
    aid: Aid = Aid()


class Remove(Command, frozen=True):
    player: int


class Lock(Command, frozen=True):
    on: bool = True


class List(Command, frozen=True):
    on: bool = True


class Pause(Command, frozen=True):
    on: bool = True


class GiveUp(Move, frozen=True, tag="give_up"):
    on: bool = True


class Claim(Move, frozen=True):
    cards: Cards
    raced: ClassVar[bool] = True


class Skip(Command, frozen=True):
    """The host passes the turn of someone who is away. `player` and `circuit` name that turn."""

    player: int | None = None
    circuit: int | None = None


# No client can send the rest. The server makes them, adding what rules may not work out for
# themselves: chance, tokens, who is connected, and that time has passed.


class Sit(Command, frozen=True):
    name: str
    token_hash: str
    shared: bool = False
    founder: bool = False


class SetOptions(Command, frozen=True):
    options: Options


class SetGame(Command, frozen=True):
    game: Game
    options: Options


class Deal(Command, frozen=True):
    """`game` is the room's own with new cards, and `options` its own with a new date, if any."""

    order: Cards
    game: Game | None = None
    options: Options | None = None


class Rematch(Command, frozen=True):
    """`deal` is played if this is the last vote needed. Without one, the vote is taken back."""

    deal: Deal | None


class Attend(Command, frozen=True):
    seats: tuple[int, ...]
    screen: bool = False
    expected: tuple[int, ...] = ()


class Steer(Command, frozen=True):
    """All that a teacher wants of one group. `order` is the deal, if the group needs one.

    `names` has every pupil of the class, by her token's hash. `regrouped` puts a result away.
    """

    mark: Steered
    seats: tuple[Joined, ...]
    game: Game
    options: Options
    playing: bool
    order: Cards
    names: dict[str, str] = {}
    regrouped: bool = False


class CountMisstated(Command, frozen=True):
    features: tuple[str, ...]


class Tick(Command, frozen=True):
    pass


class Halt(Command, frozen=True):
    pass


class Resume(Command, frozen=True):
    """`away` is how long ago the last step was stored, if no server has held the room since."""

    away: float = 0


class Abandon(Command, frozen=True):
    pass


HostCommand: TypeAlias = (
    Deal | Lobby | SetOptions | SetGame | AddBot | Rival | SetAid | Remove | Lock | List | Skip
)
