"""The host's secret. It is kept beside the store, so that a restart or a second start knows it."""

import os
import re
from contextlib import suppress
from pathlib import Path

from tercet.store.location import file_at


def secret_file(data: Path | None) -> Path:
    return Path(f"{file_at(data)}-secret")


def kept_secret(data: Path | None) -> str | None:
    with suppress(OSError, ValueError):
        secret = secret_file(data).read_text("ascii").strip()
        if re.fullmatch(r"[\w-]{32,}", secret):
            return secret
    return None


def keep_secret(data: Path | None, secret: str) -> None:
    """For its owner's eyes only. A service with no home folder has a new one at each start."""
    file = secret_file(data)
    with suppress(OSError):
        file.parent.mkdir(0o700, parents=True, exist_ok=True)
        file.unlink(missing_ok=True)
        with os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as kept:
            kept.write(secret)


def host_link(address: str, secret: str) -> str:
    """The address that makes a browser the host's."""
    return f"{address}/host?secret={secret}"
