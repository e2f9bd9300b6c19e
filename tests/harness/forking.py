"""Starting `tercet` from a process that has imported it already, which saves a second each time."""

import multiprocessing
import os
import sys
from contextlib import chdir
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Lock
from typing import IO

from tercet.cli import main
from tests.harness.chance import load_the_dice

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(["tests.harness.preloaded"])
_starting = Lock()


class Forked:
    """As much of `Popen` as the tests use. Its output is piped, and its dice are seeded."""

    def __init__(
        self,
        arguments: list[str],
        env: dict[str, str] | None = None,
        stderr: IO[str] | None = None,
    ) -> None:
        reader, writer = _forks.Pipe(duplex=False)
        errors = Connection(os.dup(stderr.fileno() if stderr else 2))
        with _starting, reader, writer, errors:
            settings = arguments, dict(env or os.environ), Path.cwd(), writer, errors
            self._process = _forks.Process(target=_run, args=settings, daemon=True)
            with chdir(Path(__file__).parents[2]):  # Only from there can `tests` be preloaded.
                self._process.start()
            self.stdout = os.fdopen(os.dup(reader.fileno()), encoding="utf-8")
        self.pid, self.kill = self._process.pid or 0, self._process.kill

    def send_signal(self, number: int) -> None:
        os.kill(self.pid, number)

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self, timeout: float | None = None) -> int | None:
        self._process.join(timeout)
        return self.poll()


def _run(
    arguments: list[str], env: dict[str, str], folder: Path, output: Connection, errors: Connection
) -> None:
    os.dup2(output.fileno(), 1)
    os.dup2(errors.fileno(), 2)
    # The old streams still take themselves for files, if that is where pytest's output went.
    sys.stdout, sys.stderr = (os.fdopen(n, "w", 1, "utf-8", closefd=False) for n in (1, 2))
    os.environ.clear()
    os.environ.update(env)
    os.chdir(folder)
    load_the_dice()
    main(arguments)
