"""How long printing takes, whole process: starting Python, typesetting and writing the files.

Each case runs the real command in a new process and an empty folder. After one run that warms the
disk's cache, it reports the median wall time and CPU time. It exits 1 if a target is missed.
"""

import argparse
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

POND = Path(__file__).resolve().parents[1] / "examples" / "pond" / "pond.toml"

# The command's arguments, and its target in seconds if it has one.
CASES: list[tuple[str, float | None]] = [
    ("print set81", 1.0),
    ("worksheet set81 --count 30", 2.0),
    ("worksheet set81 --count 30 --ink black", 2.0),
    ("worksheet set81 --count 30 --kind check", 2.0),
    ("worksheet set81 --count 30 --kind missing", 2.0),
    ("worksheet set81 --count 30 --sets 14", 2.0),
    ("print POND", 2.0),
    ("print trios", None),
    ("print set81 --players 30 --ink black", None),
]


def timed(arguments: str) -> tuple[float, float]:
    """One run's wall and CPU seconds."""
    command = [
        sys.executable,
        "-m",
        "tercet",
        *(str(POND) if word == "POND" else word for word in arguments.split()),
    ]
    with tempfile.TemporaryDirectory() as folder:
        cpu, start = _children_cpu(), time.perf_counter()
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - start, _children_cpu() - cpu


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    timed(CASES[0][0])
    missed = False
    print(f"{'tercet':44}{'wall':>8}{'CPU':>8}{'target':>8}")
    for arguments, target in CASES:
        wall, cpu = map(median, zip(*(timed(arguments) for _ in range(runs)), strict=True))
        verdict = "" if target is None else f"{target:7.1f}s {'met' if wall < target else 'missed'}"
        missed |= verdict.endswith("missed")
        print(f"{arguments:44}{wall:7.2f}s{cpu:7.2f}s{verdict}")
    sys.exit(missed)


if __name__ == "__main__":
    main()
