"""Turning a client's messages into commands: who is asking, when it is due, and the reply."""

from functools import partial
from hmac import compare_digest

from msgspec import UNSET, json, to_builtins
from msgspec.structs import replace

from tercet.errors import GameError
from tercet.games import commands as c
from tercet.games.commands import RefusalError
from tercet.games.seats import seated
from tercet.language import _, speaking
from tercet.rooms import messages as m
from tercet.rooms import preparing, replies, tokens
from tercet.rooms.client import Client
from tercet.rooms.room import Room

_RECEIPT_LENGTH = 16
_FOR_HOST = m.Start | m.SetGame | m.SetOptions | c.HostCommand


def receive(room: Room, client: Client, data: bytes, now: float) -> None:
    """Handle a message that arrived at `now`, by the runtime's clock."""
    with speaking(client.wording):
        try:
            message = m.read_message(data)
        except RefusalError as refusal:
            refuse(room, client, refusal, m.id_of(data))
            return
        if isinstance(message, m.Pulse):
            client.wants_pulses |= message.repeat
            client.write(room.pulse() + _done(room, message))
        elif len(room.queue) >= room.runtime.limits.waiting:
            busy = RefusalError("busy", _("The room is busy. Try again."))
            refuse(room, client, busy, message.id)
        else:
            due = _due(room, client, message, now)
            room.queue.put(due, partial(_answer, room, client, message, due))


def refuse(
    room: Room, client: Client, why: RefusalError, id: str | int | None, margin: int | None = None
) -> None:
    """`margin` is in milliseconds, for one who lost a close race."""
    room.runtime.counts.refusals[why.reason] += 1
    refused = replies.Refused(why.reason, str(why), id=UNSET if id is None else id)
    if margin is not None:
        seconds = f"{max(margin, 10) / 1000:.2f}"
        message = _("{refusal} You were {seconds} seconds behind.", refusal=why, seconds=seconds)
        refused = replace(refused, message=message, margin_ms=margin)
    client.write(room.frame(refused))


def _due(room: Room, client: Client, message: c.Command, now: float) -> float:
    """Claims and calls are held, and nothing overtakes its own client's or player's last."""
    seat = _seat(client, message)
    due = max(now, client.last_due)
    if seat is not None and seat in client.seats:
        held = room.hold(client.delay) if message.raced else 0
        due = room.last_due[seat] = max(due, now + held, room.last_due.get(seat, 0))
    client.last_due = due
    return due


async def _answer(room: Room, client: Client, message: c.Command, due: float) -> None:
    cards = message.cards if isinstance(message, c.Claim) else ()
    seat = _seat(client, message)
    with speaking(client.wording):
        try:
            if isinstance(message, m.Join):
                await _join(room, client, message)
                client.write(_done(room, message))
            else:
                await _act(room, client, seat, message)
        except GameError as error:
            refuse(room, client, RefusalError("bad-option", str(error)), message.id)
        except c.MisstatedError as refusal:
            refuse(room, client, refusal, message.id)
            room.submit(None, c.CountMisstated(refusal.features))
        except RefusalError as refusal:
            margin = room.margins.behind(due, cards, refusal.reason, seat)
            refuse(room, client, refusal, message.id, margin)
        else:
            if message.raced:
                room.margins.won(due, cards, seat)


async def _act(room: Room, client: Client, seat: int | None, message: c.Command) -> None:
    if seat is not None and seat not in client.seats:
        raise RefusalError("not-seated", _("This connection does not hold that seat."))
    receipt = _receipt(seat, message)
    repeated = receipt in room.receipts or (
        room.came_with_receipts and _former_receipt(seat, message) in room.receipts
    )
    if repeated and (seat is not None or _hosts(room, client)):
        client.write(_done(room, message))
        return
    command: c.Command = message
    if isinstance(message, c.Move):
        seat = seated(seat)
    else:
        seat = _acting_seat(room, client, seat, message)
        command = await preparing.command(room.runtime, room.state, message)
        command = replace(command, seen=message.seen)
    if await room.commit(seat, command, receipt):
        room.tell(client, _done(room, message))
    else:
        client.write(_done(room, message))
    if type(message) in (c.Leave, c.Remove):
        await _release_seats(room)


def _receipt(seat: int | None, command: c.Command) -> str:
    """It names nobody, and covers all that was said, so another command with that `id` is new."""
    if command.id is None:
        return ""
    fields = to_builtins(command)
    fields |= {"seat": seat, "cards": sorted(fields.get("cards", ()))}
    return tokens.digest(json.encode(fields, order="sorted").decode())[:_RECEIPT_LENGTH]


def _former_receipt(seat: int | None, command: c.Command) -> str:
    """As earlier releases stored it. They stored none for a command without an `id`."""
    return tokens.digest(f"{seat} {command.id!r}")[:_RECEIPT_LENGTH]


def _acting_seat(room: Room, client: Client, seat: int | None, message: c.Command) -> int | None:
    """For a command about the room. Whoever has the host token acts from no seat."""
    if isinstance(message, c.Leave) and message.seat is None and len(client.seats) > 1:
        # Sent twice, it would give up the next seat too.
        raise RefusalError(
            "bad-message", _("This connection holds several seats. Say which leaves.")
        )
    if isinstance(message, _FOR_HOST):
        if not _hosts(room, client):
            raise RefusalError("not-host", _("Only the host can do that."))
        return None if client.hosts else room.state.host
    return seat if isinstance(message, c.Pause) and _hosts(room, client) else seated(seat)


async def _release_seats(room: Room) -> None:
    """Take from each client the seats that have been given up."""
    players = room.state.players
    for client in room.clients:
        if players.people and room.state.founder in {*client.seats} - {*players.seats}:
            client.hosts = False  # A host who leaves hands the room on.
        client.seats = [seat for seat in client.seats if seat in players.seats]
    await room.record_presence(arrivals_only=True)


async def _join(room: Room, client: Client, join: m.Join) -> None:
    if join in client.welcomes:
        client.write(client.welcomes[join])
        return
    hosts = join.host_token is not None
    if hosts and not compare_digest(tokens.digest(join.host_token or ""), room.state.host_hash):
        raise RefusalError("bad-token", _("That is not this room’s host token."))
    token: str | None = None
    seat, changed = None, False
    if join.token or join.name is not None or not hosts:
        token = join.token or join.new_token or tokens.new_token()
        hashes = [player.token_hash for player in room.state.players]
        hashed = tokens.digest(token)
        if hashed in hashes:
            seat = hashes.index(hashed)
        elif join.token:
            raise RefusalError("bad-token", _why_unseated(room))
        else:
            changed = await room.commit(None, c.Sit(join.name or "", hashed, join.shared, hosts))
            seat = len(hashes)
        room.seat(client, seat)
    client.hosts |= hosts
    welcome = room.frame(replies.Welcome(replies.PROTOCOL, seat, token))
    if join.id is not None and changed:
        client.welcomes[join] = welcome
    client.write(welcome)
    if changed:
        room.tell()
    seq = room.state.seq
    await room.record_presence(arrivals_only=True)
    if not changed and seq == room.state.seq:
        client.write(room.shown(client))


def _why_unseated(room: Room) -> str:
    """A seat that is given up loses its token, so the room cannot say whose this one was."""
    if any(player.gone and not player.bot for player in room.state.players):
        return _("Your seat was given up, removed, or lost in a restore from backup.")
    return _("Your seat is gone: the server was restored from a backup made before you joined.")


def _hosts(room: Room, client: Client) -> bool:
    return client.hosts or room.state.host in client.seats


def _seat(client: Client, message: c.Command) -> int | None:
    return message.seat if message.seat is not None or not client.seats else client.seats[0]


def _done(room: Room, message: c.Command) -> bytes:
    return b"" if message.id is None else room.frame(replies.Done(message.id))
