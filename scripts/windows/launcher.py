"""Serve with no console, and show a failure in a message box."""

import ctypes
import sys

from tercet.cli.serve import command
from tercet.errors import TercetError
from tercet.server.network import PortInUseError, PortReservedError

# Always in this order, since a browser remembers games by the port. Hyper-V reserves them by the
# hundred, so the later ones are far apart.
PORTS = (*range(8381, 8391), *range(9381, 49_000, 1000))


def serve() -> None:
    for port in PORTS:
        try:
            return command(port=port)
        except (PortInUseError, PortReservedError):
            if port == PORTS[-1]:
                raise
    return None


if __name__ == "__main__" and sys.platform == "win32":
    try:
        serve()
    except TercetError as error:
        ctypes.windll.user32.MessageBoxW(None, str(error), "Tercet", 0x10)
        sys.exit(2)
