"""A real `tercet serve` process on loopback, which can be killed and started again."""

import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any, Self

import psutil

from tercet.server.secret import secret_file
from tests.harness import chance
from tests.harness.forking import Forked
from tests.harness.page import bundle_page


class Server:
    """It takes a free port, and the same one whenever it is started again.

    For a benchmark or a script it is just as shipped. Under pytest its shuffles are seeded, and it
    is forked, unless the test gives it a folder of its own or reads its errors through a pipe.
    """

    process: subprocess.Popen[str] | Forked
    url: str

    def __init__(self, *arguments: object, python: str = sys.executable, **popen: Any) -> None:
        self.arguments = [str(argument) for argument in arguments]
        self.port = 0
        self._python, self._popen = python, popen

    def start(self) -> Self:
        bundle_page()
        serve = "serve", "--no-open", "--port", str(self.port)
        self.process = self._launch([*serve, *self.arguments])
        line = self.process.stdout.readline() if self.process.stdout else ""
        address = re.search(r"http://[\w.]+:(\d+)", line)
        if not address:
            self.kill()
            raise RuntimeError(f"The server did not start: {line!r}")
        self.url, self.port = address[0], int(address[1])
        return self

    def _launch(self, arguments: list[str]) -> subprocess.Popen[str] | Forked:
        testing = chance.VARIABLE in os.environ
        if testing and "cwd" not in self._popen and not isinstance(self._popen.get("stderr"), int):
            return Forked(arguments, **self._popen)
        program = ["-P", chance.__file__] if testing else ["-m", "tercet"]
        command = [self._python, *program, *arguments]
        return subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", **self._popen)

    @property
    def secret(self) -> str:
        """The host's, of a server that was given `--data`."""
        return secret_file(Path(self.arguments[self.arguments.index("--data") + 1])).read_text()

    def kill(self) -> None:
        """As `kill -9` does."""
        self.process.kill()
        self.process.wait()
        if self.process.stdout:
            self.process.stdout.close()

    def cpu_seconds(self) -> float:
        times = psutil.Process(self.process.pid).cpu_times()
        return times.user + times.system

    def memory(self) -> int:
        return psutil.Process(self.process.pid).memory_info().rss

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.kill()
