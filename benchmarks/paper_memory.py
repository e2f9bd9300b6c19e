"""The peak memory of the largest things that can be printed, whole process.

Each case runs the real command once. It exits 1 if a target is missed.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tercet.games.files import LONGEST, LONGEST_QUESTION, MOST_QUESTIONS

# The command's arguments, and its target in megabytes. RACE and CIRCLE are games of five features
# with every text as long as it can be.
CASES = [
    ("print set81 --players 90", 300),
    ("print set81 --players 90 --ink outline --size poker --backs", 300),
    ("print set243 --players 10 --large --ink black", 300),
    ("print trios --players 130 --large", 300),
    ("print trios --players 30 --weeks 12", 300),
    ("print trios --players 20 --weeks 12 --tactile", 300),
    ("print RACE --players 30 --size poker --backs", 600),
    ("print CIRCLE --players 130 --large --blank", 600),
    ("print CIRCLE --players 130", 600),
    ("worksheet set243 --count 100 --kind check --ink outline", 600),
    ("worksheet set243 --count 100 --cards 21 --sets 6 --ink outline", 600),
    ("worksheet RACE --count 60 --kind check", 600),
    ("worksheet RACE --count 60 --kind check --large", 600),
    ("worksheet RACE --count 60 --kind missing --large", 600),
    ("worksheet RACE --count 60 --cards 21 --sets 6 --large", 600),
    ("worksheet RACE --count 60 --kind missing", 600),
]


def wordy(play: str) -> str:
    top: dict[str, object] = {name: ("Lorem ipsum " * 40)[:most] for name, most in LONGEST.items()}
    top |= {"play": play, "questions": [("Why so? " * 40)[:LONGEST_QUESTION]] * MOST_QUESTIONS}
    lines = [f"{name} = {json.dumps(value)}" for name, value in top.items()]
    for n in range(5):
        values = [f"{n}{start}Schmetterlingsmuseums" for start in ("Am", "Wo", "Um")]
        lines += ["[[features]]", f'name = "Merkmalsbezeichnungswo{n}m"', 'draw = "word"']
        lines.append(f"values = {json.dumps(values)}")
    return "\n".join(lines)


def peak(arguments: str) -> int:
    """One run's largest resident size, in megabytes."""
    with tempfile.TemporaryDirectory() as folder:
        for play in ("race", "circle"):
            Path(folder, f"{play}.toml").write_text(wordy(play))
            arguments = arguments.replace(play.upper(), f"{play}.toml")
        command = [sys.executable, "-m", "tercet", *arguments.split()]
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
        _pid, status, usage = os.wait4(process.pid, 0)
    if status:
        raise subprocess.CalledProcessError(status, command)
    return usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) // 10**6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="Just the cases that hold this text.")
    only = parser.parse_args().only
    missed = False
    for arguments, target in CASES:
        if only in arguments:
            megabytes = peak(arguments)
            missed |= megabytes >= target
            print(f"{arguments:66}{megabytes:5} MB, target {target}", flush=True)
    sys.exit(missed)


if __name__ == "__main__":
    main()
