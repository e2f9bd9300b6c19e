"""What earlier releases stored and promised, and how to hold this one to it."""

import os
from pathlib import Path

FIXTURES = Path(__file__).parent / "fixtures"
ADDED = FIXTURES / "promises-2.txt"


def hold(subject, offered, released=()):
    """All that was released or has been pinned since is offered, and nothing is by accident.

    `make promises` pins what is new. It never takes a line out.
    """
    offered, lines = set(offered), ADDED.read_text("utf-8").splitlines()
    pinned = {line.split(": ", 1)[1] for line in lines if line.startswith(f"{subject}: ")}
    promised = {*released, *pinned}
    gone, new = sorted(promised - offered), sorted(offered - promised)
    assert not gone, f"Promised in {subject}, but gone: {gone}"
    if new and os.environ.get("PIN_PROMISES"):
        lines += [f"{subject}: {name}" for name in new]
        ADDED.write_text("".join(f"{line}\n" for line in sorted(lines)), "utf-8")
    else:
        assert not new, f"New in {subject}: {new}. If that is meant, run `make promises`."


def without_additions(now, then):
    """Later releases may add fields, but must keep those that there were."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_additions(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [without_additions(*pair) for pair in zip(now, then, strict=True)]
    return now
