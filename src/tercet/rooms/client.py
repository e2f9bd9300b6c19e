"""One connection as a room knows it: the seats it holds, its reader's wording and its delay."""

from abc import ABC, abstractmethod

from tercet.language import Wording
from tercet.rooms.messages import Join


class Client(ABC):
    """A transport supplies the two methods, and sets `delay` if it can time a round trip."""

    def __init__(self, wording: Wording) -> None:
        self.wording = wording
        self.delay: float | None = None
        self.seats: list[int] = []
        self.hosts = False
        self.wants_pulses = False
        self.welcomes: dict[Join, bytes] = {}
        self.last_due = 0.0

    @abstractmethod
    def write(self, frames: bytes) -> None:
        """Send these without waiting, or drop them if the client has gone."""

    @abstractmethod
    def ask_to_rejoin(self) -> None:
        """Close the connection in the way that makes a client open another."""
