"""The site that deploy/ describes, on loopback: nginx with TLS in front of two servers.

Its files are used as they are shipped, with only addresses, paths and the user changed.
"""

import os
import re
import shlex
import socket
import ssl
import subprocess
import time
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.harness.postgres import free_port, program
from tests.harness.servers import Server

DEPLOY = Path(__file__).parents[2] / "deploy"


@dataclass(frozen=True)
class Site:
    url: str
    plain_port: int
    trust: ssl.SSLContext
    servers: list[Server]
    folder: Path

    def logs(self) -> str:
        """What the servers have logged."""
        return (self.folder / "servers.log").read_text()


@contextmanager
def site(database: str) -> Iterator[Site]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="tercet-site-")))
        log = stack.enter_context((folder / "servers.log").open("a"))
        port = free_port()
        url = f"https://127.0.0.1:{port}"
        here = {"HOST": "127.0.0.1", "TRUSTED_PROXY": "127.0.0.1", "PUBLIC_URL": url}
        here |= {"DATABASE": database, "ROOMS_PER_MINUTE": "100000"}
        variables = os.environ | _variables() | {f"TERCET_{k}": v for k, v in here.items()}
        servers = [Server(*_arguments(), env=variables, stderr=log) for _ in range(2)]
        with ThreadPoolExecutor() as pool:  # Together, as they may be on an empty database.
            list(pool.map(stack.enter_context, servers))
        plain_port = free_port()
        stack.enter_context(_nginx(folder, port, plain_port, servers))
        yield Site(
            url, plain_port, ssl.create_default_context(cafile=folder / "cert"), servers, folder
        )


def metric(server: Server, name: str) -> float:
    connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
    try:
        connection.request("GET", "/metrics")
        lines = connection.getresponse().read().decode().splitlines()
    finally:
        connection.close()
    return next(float(line.split()[1]) for line in lines if line.startswith(f"tercet_{name} "))


def _variables() -> dict[str, str]:
    return dict(re.findall(r"^(\w+)=(.*)", (DEPLOY / "tercet.env").read_text(), re.MULTILINE))


def _arguments() -> list[str]:
    [line] = re.findall(r"ExecStart=\S+/tercet serve(.*)", (DEPLOY / "tercet.service").read_text())
    return shlex.split(line)


def _changed(text: str, changes: Mapping[str, object]) -> str:
    for old, new in changes.items():
        if old not in text:
            raise ValueError(f"deploy/nginx.conf no longer has “{old}”.")
        text = text.replace(old, str(new))
    return text


@contextmanager
def _nginx(folder: Path, port: int, plain_port: int, servers: list[Server]) -> Iterator[None]:
    certificate = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert "
        "-subj /CN=tercet -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(["openssl", *certificate.split()], cwd=folder, check=True, capture_output=True)
    folder.chmod(0o711)  # Started by root, the workers are another user.
    changes = {
        "user www-data;": "",
        "/run/nginx.pid": folder / "nginx.pid",
        "/var/log/nginx/error.log": folder / "nginx.log",
        "worker_processes auto": "worker_processes 2",
        "http {": "http {" + temporary_paths(folder),
        "10.0.0.1:8381": f"127.0.0.1:{servers[0].port}",
        "10.0.0.2:8381": f"127.0.0.1:{servers[1].port}",
        "listen 80": f"listen 127.0.0.1:{plain_port}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/letsencrypt/live/tercet.example.org/fullchain.pem": folder / "cert",
        "/etc/letsencrypt/live/tercet.example.org/privkey.pem": folder / "key",
    }
    (folder / "nginx.conf").write_text(_changed((DEPLOY / "nginx.conf").read_text(), changes))
    with running_nginx(folder / "nginx.conf", port):
        yield


def temporary_paths(folder: Path) -> str:
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    return "".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)


@contextmanager
def running_nginx(settings: Path, port: int) -> Iterator[None]:
    command = [program("nginx"), "-c", str(settings), "-g", "daemon off;"]
    with subprocess.Popen(command) as nginx:
        try:
            deadline = time.monotonic() + 60
            while not _listening(port):
                if nginx.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError("nginx did not start.")
                time.sleep(0.02)
            yield
        finally:
            nginx.terminate()


def _listening(port: int) -> bool:
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False
