"""A PostgreSQL of one's own, on loopback and in a temporary folder, for benchmarks and tests.

    with scratch_postgres() as postgres:
        url = postgres.new_database()

`python -m tests.harness.postgres` prints such a URL and runs until it is interrupted.
Commits are as durable as by default. It needs the PostgreSQL programs, and so a Unix.
"""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psutil
import psycopg

PASSWORD = "scratch-secret"


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def program(name: str) -> str:
    """Find one of PostgreSQL's or nginx's programs, which Debian keeps off the path."""
    versions = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    places = os.pathsep.join([os.environ["PATH"], *map(str, versions), "/usr/sbin"])
    if found := shutil.which(name, path=places):
        return found
    raise FileNotFoundError(f"{name} is not installed. Install PostgreSQL and nginx.")


class ScratchPostgres:
    def __init__(self, folder: Path) -> None:
        self.port = free_port()
        self._folder = folder
        self._databases = 0
        self._as: dict[str, Any] = {"cwd": folder}
        (folder / "password").write_text(PASSWORD)
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            self._as |= {"user": "nobody", "extra_groups": []}
            for path in (folder, folder / "password"):
                shutil.chown(path, "nobody")
        options = "-D data -U tercet -A scram-sha-256 --pwfile password -E UTF8 --no-locale -N"
        subprocess.run(
            [program("initdb"), *options.split()], check=True, stdout=subprocess.DEVNULL, **self._as
        )

    def url(self, name: str = "postgres") -> str:
        return f"postgresql://tercet:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self) -> str:
        """The URL of a new, empty database."""
        self._databases += 1
        name = f"scratch{self._databases}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self) -> None:
        """Return once it takes connections."""
        options = f"-D data -h 127.0.0.1 -p {self.port} -c unix_socket_directories="
        with (self._folder / "log").open("ab") as log:
            self._process = subprocess.Popen(
                [program("postgres"), *options.split()], stdout=log, stderr=log, **self._as
            )
        deadline = time.monotonic() + 60
        while self._process.poll() is None and time.monotonic() < deadline:
            with suppress(psycopg.OperationalError), psycopg.connect(self.url()):
                return
            time.sleep(0.02)
        raise RuntimeError(f"PostgreSQL did not start:\n{(self._folder / 'log').read_text()}")

    def stop(self, crash: bool = False) -> None:
        """Shut down at once. After a `crash` the next start must replay the log."""
        self._process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
        self._process.wait(60)

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Stall every process, leaving their connections open."""
        self._process.send_signal(signal.SIGSTOP)
        family = self._family()
        try:
            for process in family:
                with suppress(psutil.NoSuchProcess):
                    process.suspend()
            yield
        finally:
            for process in family:
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def cpu_seconds(self) -> float:
        """The CPU time of all its processes so far, the finished ones included."""
        total = 0.0
        for process in self._family():
            with suppress(psutil.NoSuchProcess):
                total += sum(process.cpu_times()[:4])
        return total

    def _family(self) -> list[psutil.Process]:
        parent = psutil.Process(self._process.pid)
        return [parent, *parent.children()]


@contextmanager
def scratch_postgres() -> Iterator[ScratchPostgres]:
    with tempfile.TemporaryDirectory(prefix="tercet-postgres-") as folder:
        postgres = ScratchPostgres(Path(folder))
        postgres.start()
        try:
            yield postgres
        finally:
            postgres.stop(crash=True)


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), scratch_postgres() as running:
        print(running.new_database(), flush=True)
        signal.pause()
