"""Turning a socket's messages into commands: who is asking, when it is due, and the reply."""

import asyncio
from functools import partial
from hmac import compare_digest

from tercet.cards.dice import Dice
from tercet.errors import GameError
from tercet.games import commands as c
from tercet.games.commands import RefusalError
from tercet.games.options.changing import with_changes
from tercet.games.seats import seated
from tercet.rooms import messages as m
from tercet.rooms import tokens
from tercet.rooms.room import Room
from tercet.server import limits
from tercet.server.link import Link
from tercet.server.metrics import REFUSALS

_FOR_HOST = m.Start | m.SetOptions | c.HostCommand
_RACED = c.Claim | c.Call


def receive(room: Room, link: Link, data: bytes, now: float) -> None:
    try:
        message = m.read_message(data)
    except RefusalError as refusal:
        refuse(link, refusal, m.id_of(data))
        return
    if isinstance(message, m.Pulse):
        link.write(m.text_frame(_pulse(room)) + _done(message))
    elif len(room.queue) >= limits.WAITING_A_ROOM:
        refuse(link, RefusalError("busy", "The room is busy. Try again."), message.id)
    else:
        due = _due(room, link, message, now)
        room.queue.put(due, partial(_answer, room, link, message, due))


def refuse(link: Link, refusal: RefusalError, id: str | int | None, **more: object) -> None:
    REFUSALS[refusal.reason] += 1
    refused = {"type": "refused", "reason": refusal.reason, "message": str(refusal), **more}
    link.send(refused if id is None else {**refused, "id": id})


def _due(room: Room, link: Link, message: m.Message, now: float) -> float:
    """Claims and calls are held, and nothing overtakes its own socket's or player's last."""
    seat = _seat(link, message)
    due = max(now, link.last_due)
    if seat is not None and seat in link.seats:
        held = room.hold(link.credit) if isinstance(message, _RACED) else 0
        due = room.last_due[seat] = max(due, now + held, room.last_due.get(seat, 0))
    link.last_due = due
    return due


async def _answer(room: Room, link: Link, message: m.Message, due: float) -> None:
    cards = message.cards if isinstance(message, c.Claim) else ()
    try:
        if isinstance(message, m.Join):
            await _join(room, link, message)
            link.write(_done(message))
        else:
            await _act(room, link, message)
    except GameError as error:
        refuse(link, RefusalError("bad-option", str(error)), message.id)
    except RefusalError as refusal:
        margin = room.margins.behind(due, cards, refusal.reason)
        if margin is not None:
            close = f"{refusal} You were {max(margin, 10) / 1000:.2f} seconds behind."
            refuse(link, RefusalError(refusal.reason, close), message.id, margin_ms=margin)
        else:
            refuse(link, refusal, message.id)
    else:
        if isinstance(message, _RACED):
            room.margins.won(due, cards)


async def _act(room: Room, link: Link, message: m.Message) -> None:
    seat = _seat(link, message)
    if seat is not None and seat not in link.seats:
        raise RefusalError("not-seated", "This connection does not hold that seat.")
    if isinstance(message, c.Leave) and message.seat is None and len(link.seats) > 1:
        # Sent twice, it would give up the next seat too.
        raise RefusalError("bad-message", "This connection holds several seats. Say which leaves.")
    hosting = link.hosts or room.state.host in link.seats
    receipt = "" if message.id is None else tokens.receipt(seat, message.id)
    if (seat is not None or hosting) and room.has_done(receipt):
        link.write(_done(message))
        return
    if isinstance(message, _FOR_HOST):
        if not hosting:
            raise RefusalError("not-host", "Only the host can do that.")
        seat = None
    elif not (hosting and isinstance(message, c.Pause)):
        seat = seated(seat)
    if await room.commit(seat, await _command(room, message), receipt):
        room.tell(link, _done(message))
    else:
        link.write(_done(message))
    if isinstance(message, c.Leave | c.Remove):
        for other in room.links:
            other.seats = [held for held in other.seats if held in room.state.seats]
        await room.count_heads(arrivals_only=True)


async def _command(room: Room, message: m.Message) -> c.Command:
    """A search for a table is too slow for the event loop. A race's plain shuffle is not."""
    game, options = room.state.game, room.state.options
    if isinstance(message, m.Start):
        if not game.way.traits.fixed_table:
            return c.Deal(game.way.deal(game, options, Dice()))
        return c.Deal(await asyncio.to_thread(game.way.deal, game, options, Dice()))
    if isinstance(message, m.SetOptions):
        return c.SetOptions(await asyncio.to_thread(with_changes, game, options, message.options))
    return message


async def _join(room: Room, link: Link, join: m.Join) -> None:
    if join.id in link.welcomes:
        link.write(link.welcomes[join.id])
        return
    hosts = join.host_token is not None
    if hosts and not compare_digest(tokens.digest(join.host_token or ""), room.state.host_hash):
        raise RefusalError("bad-token", "That is not this room’s host token.")
    token: str | None = None
    seat, changed = None, False
    if join.token or join.name is not None or not hosts:
        token = join.token or join.new_token or tokens.new_token()
        hashes = [player.token_hash for player in room.state.players]
        hashed = tokens.digest(token)
        if hashed in hashes:
            seat = hashes.index(hashed)
        elif join.token:
            raise RefusalError("bad-token", "That seat is no longer yours. Join with a name.")
        else:
            changed = await room.commit(None, c.Sit(join.name or "", hashed, join.shared, hosts))
            seat = len(hashes)
        room.seat(link, seat)
    link.hosts |= hosts
    welcome = m.text_frame(
        {"type": "welcome", "protocol": m.PROTOCOL, "seat": seat, "token": token}
    )
    if join.id is not None and changed:
        link.welcomes[join.id] = welcome
    link.write(welcome)
    if changed:
        room.tell()
    seq = room.state.seq
    await room.count_heads(arrivals_only=True)
    if not changed and seq == room.state.seq:
        room.show(link)


def _seat(link: Link, message: m.Message) -> int | None:
    return message.seat if message.seat is not None or not link.seats else link.seats[0]


def _done(message: m.Message) -> bytes:
    return b"" if message.id is None else m.text_frame({"type": "done", "id": message.id})


def _pulse(room: Room) -> object:
    delays: list[int | None] = [None] * len(room.state.players)
    for link in room.links:
        for seat in link.seats if link.delay is not None else ():
            delays[seat] = round(1000 * (link.delay or 0))
    watchers = sum(not link.seats for link in room.links)
    return {"type": "pulse", "clock": room.clock(), "delays": delays, "watchers": watchers}
