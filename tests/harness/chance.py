"""Seeding the dice that Tercet leaves to chance, in a test's process and in its servers.

The next seed lies in a file that they all share, so a server that serves many tests, or is started
again, deals a test the same cards every time. Run as a program, this is `tercet`, so seeded.
"""

import os
import runpy
from pathlib import Path
from random import Random

from tercet.cards import dice

VARIABLE = "TESTS_SEED_FILE"


def seed_with(name: str) -> None:
    Path(os.environ[VARIABLE]).write_text(name, "utf-8")


def load_the_dice() -> None:
    def seeded(seed: str | None) -> Random:
        if seed is None:
            seed = Path(os.environ[VARIABLE]).read_text("utf-8")
            seed_with(f"{seed}+")
        return Random(seed)

    dice.Random = seeded  # type: ignore[attr-defined, assignment]


if __name__ == "__main__":
    load_the_dice()
    runpy.run_module("tercet", run_name="__main__")
