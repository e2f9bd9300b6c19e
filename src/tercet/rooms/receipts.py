"""Recognising a command that is sent again."""

import msgspec

from tercet.games.commands import Command
from tercet.rooms.tokens import digest

_LENGTH = 16


def receipts_for(seat: int | None, command: Command) -> tuple[str, str]:
    """What is stored with a command's step, and what earlier releases stored. Neither names anyone.

    The first covers all that the command says, so another with the same `id` is no repeat.
    """
    if command.id is None:
        return "", ""
    fields = msgspec.to_builtins(command)
    fields |= {"seat": seat, "cards": sorted(fields.get("cards", ()))}
    said = msgspec.json.encode(fields, order="sorted").decode()
    return digest(said)[:_LENGTH], digest(f"{seat} {command.id!r}")[:_LENGTH]
