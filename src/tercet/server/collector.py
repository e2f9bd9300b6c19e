"""Collecting garbage in steps that are too short for a player to notice."""

import asyncio
import gc
import sys

STEP_SECONDS = 0.25
STEPS_BETWEEN_COUNTS = 40
FEW = 1000  # Objects made and not freed in a step. So few can hide little garbage.


async def collect_in_steps() -> None:
    """Until cancelled. Moves make few cycles, and a full collection walks every socket.

    Python's own trigger counts objects made less objects freed. Each move frees as many as it
    makes, so the young would pile up unseen and then be walked all at once.
    """
    gc.freeze()
    gc.disable()
    try:
        settled = sys.getallocatedblocks()
        while True:
            for _ in range(STEPS_BETWEEN_COUNTS):
                await asyncio.sleep(STEP_SECONDS)
                if gc.get_count()[0] > FEW:
                    gc.collect(1)
                gc.freeze()  # Sets the young aside, without walking them.
            if sys.getallocatedblocks() > 1.5 * settled:
                gc.unfreeze()
                gc.collect()
                settled = sys.getallocatedblocks()
    finally:
        gc.unfreeze()
        gc.enable()
