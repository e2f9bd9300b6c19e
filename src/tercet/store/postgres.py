"""The log in PostgreSQL, for several servers. The database itself fences a stale owner."""

from collections.abc import Mapping, Sequence

from msgspec.structs import asdict

from tercet.store import ALL, FencedError, Log, postgres_schema
from tercet.store.database import TAKEN, Append, Database, StoredRoom, as_json, checksum, verified
from tercet.store.postgres_connection import Connection

# Giving up here, before the worker cuts the connection, leaves no doubt that nothing was written.
# A plan made while the tables were tiny must not scan them once they have grown.
_SERVING = "SET statement_timeout = '2s'; SET enable_seqscan = off; SET jit = off;"

# FOR SHARE is the fence. `take` cannot raise an epoch until the appends that hold its row have
# committed, and an append that had to wait for `take` checks the epoch again. Shared locks do not
# wait for each other, so two servers' batches cannot deadlock over rooms.
_APPEND = """
    PREPARE append (json) AS
    WITH batch AS (
        SELECT place - 1 AS place, item->>0 AS code, (item->>1)::bigint AS epoch,
            (item->>2)::integer AS seq, decode(item->>3, 'base64') AS body,
            (item->>4)::bigint AS checksum
        FROM json_array_elements($1) WITH ORDINALITY AS items (item, place)
    ), owned AS (
        SELECT place, id, seq, body, checksum FROM batch, LATERAL (
            SELECT id FROM tercet.rooms WHERE code = batch.code AND epoch = batch.epoch
                AND (SELECT true FROM tercet.steps WHERE room = id AND seq = batch.seq - 1)
            FOR SHARE
        ) AS mine
    ), added AS (
        INSERT INTO tercet.steps (room, seq, body, checksum)
        SELECT id, seq, body, checksum FROM owned ORDER BY id
        ON CONFLICT DO NOTHING RETURNING room
    )
    SELECT place FROM batch
    WHERE place NOT IN (SELECT place FROM owned WHERE id IN (SELECT room FROM added))
"""

_CREATE = """
    WITH made AS (INSERT INTO tercet.rooms (code) VALUES (%s) ON CONFLICT DO NOTHING RETURNING id)
    INSERT INTO tercet.steps (room, seq, body, checksum) SELECT id, 0, %s, %s FROM made
    RETURNING seq
"""

_PUT = """
    WITH given AS (
        SELECT * FROM json_to_recordset(%s)
            AS (code text, epoch bigint, used bigint, steps text[], checksums bigint[])
    ), made AS (
        INSERT INTO tercet.rooms (code, epoch, taken)
        SELECT code, epoch, to_timestamp(used) FROM given
        ON CONFLICT DO NOTHING RETURNING id, code, taken
    )
    INSERT INTO tercet.steps (room, seq, stored, body, checksum)
    SELECT id, place - 1, taken, decode(body, 'base64'), checksum
    FROM made JOIN given USING (code),
        unnest(steps, checksums) WITH ORDINALITY AS each (body, checksum, place)
"""

_USED = """floor(extract(epoch FROM greatest(
    taken, (SELECT stored FROM tercet.steps WHERE room = id ORDER BY seq DESC LIMIT 1)
)))::bigint"""

_NAMED = "code = ANY (ARRAY(SELECT json_array_elements_text(%s)))"

# The first statement waits out the appends under way and holds off any more. Only the second,
# which begins after that, is sure to see every step.
_REMOVE = f"""
    SELECT count(*) FROM (SELECT FROM tercet.rooms WHERE {_NAMED} FOR UPDATE) AS held;
    WITH named AS (SELECT id, {_USED} < %s AS unused FROM tercet.rooms WHERE {_NAMED}),
        gone AS (
            DELETE FROM tercet.rooms WHERE id IN (SELECT id FROM named WHERE unused)
                AND NOT (%s AND EXISTS (SELECT FROM named WHERE NOT unused))
            RETURNING id
        ),
        emptied AS (DELETE FROM tercet.steps WHERE room IN (SELECT id FROM gone))
    SELECT count(*) FROM gone
"""

# Rows that another server is clearing away are passed over, so that no server waits for another.
_SWAP = """
    WITH mine AS (
        INSERT INTO tercet.notices VALUES (%s, %s, now() + %s * interval '1 second')
        ON CONFLICT (server) DO UPDATE SET body = excluded.body, until = excluded.until
    ), cleared AS (
        DELETE FROM tercet.notices WHERE server IN (
            SELECT server FROM tercet.notices
            WHERE until < now() - interval '1 hour' AND server <> %s FOR UPDATE SKIP LOCKED
        )
    )
    SELECT body FROM tercet.notices WHERE server <> %s AND until > now()
"""


class Postgres(Database):
    """A `Database` at a URL. A server's makes the tables, and gives up on slow statements."""

    shared = True

    def __init__(self, url: str, serving: bool = False, reading: bool = False) -> None:
        self.version = postgres_schema.prepare(url, make=serving, upgrade=not reading)
        setup = "" if reading else _APPEND
        self._connection = Connection(url, (_SERVING if serving else "") + setup)

    def create(self, code: str, step: bytes) -> bool:
        return bool(self._connection.write(_CREATE, code, step, checksum(code, 0, step)))

    def take(self, code: str, epoch: int | None = None, first: int = 0) -> Log | None:
        raised = self._connection.write(
            """UPDATE tercet.rooms SET epoch = epoch + 1, taken = now()
            WHERE code = %s AND epoch = coalesce(%s, epoch) RETURNING epoch""",
            code,
            epoch,
        )
        # Read afterwards: that statement could not see an append that it had to wait for, and a
        # long reply to a frozen server would have kept the room locked. An owner that is settling
        # a doubt must not mistake for its own a step that a newer owner has added meanwhile.
        mine = None if epoch is None else epoch + 1
        if raised and (steps := self._steps(code, mine, first, ALL)) is not None:
            return Log(raised[0][0], steps)
        if epoch is not None and self.epochs([code]):
            raise FencedError(TAKEN)
        return None

    def append(self, batch: Sequence[Append]) -> Sequence[int]:
        rows = [
            (code, epoch, seq, step, checksum(code, seq, step)) for code, epoch, seq, step in batch
        ]
        return [place for (place,) in self._connection.write("EXECUTE append (%s)", as_json(rows))]

    def read(self, code: str, first: int = 0, most: int = ALL) -> Sequence[bytes] | None:
        return self._steps(code, None, first, most)

    def beginning_with(self, mark: bytes) -> Sequence[str]:
        query = """SELECT code FROM tercet.rooms JOIN tercet.steps ON room = id AND seq = 0
            WHERE substr(body, 1, %s) = %s ORDER BY id"""
        return [code for (code,) in self._connection.read(query, len(mark), mark)]

    def epochs(self, codes: Sequence[str]) -> Mapping[str, int]:
        query = f"SELECT code, epoch FROM tercet.rooms WHERE {_NAMED}"
        return dict(self._connection.read(query, as_json(codes)))

    def swap_notices(self, server: str, notice: bytes, seconds: int) -> Sequence[bytes]:
        rows = self._connection.write(_SWAP, server, notice, seconds, server, server)
        return [body for (body,) in rows]

    def probe(self) -> None:
        self._connection.write("UPDATE tercet.probes SET count = count + 1")

    def _rooms_after(self, last: int) -> Sequence[tuple[int, str, int, int]]:
        query = f"""SELECT id, code, epoch, {_USED} FROM tercet.rooms
            WHERE id > %s ORDER BY id LIMIT 100"""
        return self._connection.read(query, last)

    def put(self, rooms: Sequence[StoredRoom]) -> None:
        given = [
            asdict(room)
            | {"checksums": [checksum(room.code, *each) for each in enumerate(room.steps)]}
            for room in rooms
        ]
        self._connection.write("SET LOCAL statement_timeout = 0;" + _PUT, as_json(given))

    def unused(self, since: int) -> Sequence[str]:
        query = f"SELECT code FROM tercet.rooms WHERE {_USED} < %s ORDER BY id"
        return [code for (code,) in self._connection.read(query, since)]

    def remove(self, codes: Sequence[str], since: int, together: bool = False) -> int:
        named = as_json(codes)
        return int(self._connection.write(_REMOVE, named, since, named, together)[0][0])

    def compact(self) -> None:
        """The database's own vacuum does this."""

    def erase(self) -> bool:
        return True  # Its files are out of a client's reach.

    def interrupt(self) -> None:
        self._connection.interrupt()

    def close(self) -> None:
        self._connection.close()

    def _steps(self, code: str, epoch: int | None, first: int, most: int) -> list[bytes] | None:
        query = f"""SELECT seq, body, {"checksum" if self.version > 1 else "NULL"}
            FROM tercet.rooms LEFT JOIN LATERAL (
                SELECT * FROM tercet.steps WHERE room = id AND seq >= %s ORDER BY seq LIMIT %s
            ) AS page ON true
            WHERE code = %s AND epoch = coalesce(%s, epoch) ORDER BY seq"""
        return verified(code, first, self._connection.read(query, first, most, code, epoch))
