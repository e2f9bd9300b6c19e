"""Accepting connections, on the address that the server began with and any that its host adds."""

import asyncio
import logging
import socket
from collections.abc import Callable

import ifaddr

from tercet.server import network

_REST_SECONDS = 0.05

log = logging.getLogger(__name__)


class Listening:
    """`opened` holds the addresses that were added. Setting `stop` ends the server."""

    def __init__(self) -> None:
        self.stop = asyncio.Event()
        self.opened: set[str] = set()
        self._accepting: list[asyncio.Task[None]] = []

    def start(self, listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
        self._protocol = protocol
        self._host, self._port = listener.getsockname()[:2]
        self._accepting.append(asyncio.create_task(self._accept(listener)))

    def addresses(self) -> dict[str, str]:
        """Those that other devices could be told, each with the name of its network card."""
        return network.lan_addresses(ifaddr.get_adapters())

    def open(self, host: str) -> str:
        """Listen on one more of this computer's addresses, and say how to reach it."""
        if self._host not in (host, *network.EVERYWHERE) and host not in self.opened:
            listener = network.listen(host, self._port)
            self._accepting.append(asyncio.create_task(self._accept(listener)))
            self.opened.add(host)
        return network.url(host, self._port)

    async def close(self) -> None:
        for task in self._accepting:
            task.cancel()
        await asyncio.gather(*self._accepting, return_exceptions=True)

    async def _accept(self, listener: socket.socket) -> None:
        """On Windows, asyncio's own server stops listening for good after one failed accept."""
        loop = asyncio.get_running_loop()
        listener.setblocking(False)
        with listener:
            while True:
                try:
                    connection, _address = await loop.sock_accept(listener)
                    await loop.connect_accepted_socket(self._protocol, connection)
                except OSError as error:  # A phone hung up, or no more files may be opened.
                    log.info("accept failed: %s", error)
                    await asyncio.sleep(_REST_SECONDS)
