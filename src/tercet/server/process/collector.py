"""Collecting garbage in steps that are too short for a player to notice."""

import asyncio
import gc
import sys
from collections.abc import Callable

STEP_SECONDS = 0.25
STEPS_BETWEEN_COUNTS = 40
BLOCKS_A_SOCKET = 600  # More than one needs, with its share of a room.
FEW = 1000  # Objects made and not freed in a step. So few can hide little garbage.


async def collect_in_steps(sockets: Callable[[], int]) -> None:
    """Until cancelled. A full collection walks every socket, so it waits until memory has grown
    by more than the open sockets explain.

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
            if sys.getallocatedblocks() > 2 * settled + BLOCKS_A_SOCKET * sockets():
                gc.unfreeze()
                gc.collect()
                settled = max(settled, sys.getallocatedblocks() - BLOCKS_A_SOCKET * sockets())
    finally:
        gc.unfreeze()
        gc.enable()
