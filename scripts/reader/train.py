"""Train the photograph reader from nothing but drawn scenes: `make model`.

`train finder` and `train namer` each use one core, and save their weights in dist/.
`train join` writes the model from the two.
"""

import sys
from itertools import islice
from pathlib import Path

import cv2
import numpy as np
import torch

from scripts.reader import lessons
from scripts.reader.networks import Finder, Namer, Reader

WEIGHTS = Path("dist/reader")
MODEL = Path("src/tercet/photos/model.onnx")
# For each: the network, its examples, its loss, the steps, the batch, and the new examples a step.
COURSES = {
    "finder": (Finder, lessons.tiles, lessons.finder_loss, 14000, 12, 3),
    "namer": (Namer, lessons.crops, lessons.namer_loss, 18000, 48, 16),
}


def train(name: str, steps: int = 0) -> None:
    kind, source, loss_of, usual, batch, fresh = COURSES[name]
    steps = steps or usual
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    rng = np.random.default_rng(0)
    network = kind().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, steps, pct_start=0.1)
    # Drawing an example costs more than learning from it, so each is kept and shown again.
    examples = source(rng)
    pool = list(islice(examples, batch * 20))
    losses = []
    for step in range(1, steps + 1):
        pool += islice(examples, fresh)
        del pool[: -fresh * 3000]
        loss = loss_of(network, rng, [pool[i] for i in rng.integers(len(pool), size=batch)])
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 3)
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 100 == 0 or step == steps:
            print(f"{name}: step {step} of {steps}, loss {np.mean(losses[-100:]):.3f}", flush=True)
            WEIGHTS.mkdir(parents=True, exist_ok=True)
            torch.save(network.state_dict(), WEIGHTS / f"{name}.pt")


def _settled(name: str) -> torch.nn.Module:
    """The trained network, normalising by the mean of many batches and not by the last few."""
    kind, source, loss_of, _, batch, _ = COURSES[name]
    network, rng = kind(), np.random.default_rng(0)
    network.load_state_dict(torch.load(WEIGHTS / f"{name}.pt"))
    for layer in network.modules():
        if isinstance(layer, torch.nn.BatchNorm2d):
            layer.reset_running_stats()
            layer.momentum = None
    pool = list(islice(source(rng), batch * 40))
    with torch.no_grad():
        for start in range(40):
            loss_of(network, rng, pool[start::40])
    return network


def join() -> None:
    torch.onnx.export(
        Reader(_settled("finder"), _settled("namer")).eval(),
        (torch.zeros((300, 400, 3), dtype=torch.uint8),),
        MODEL,
        input_names=["photo"],
        output_names=["found"],
        dynamic_axes={"photo": {0: "height", 1: "width"}, "found": {0: "places"}},
        opset_version=17,
        dynamo=False,
    )


if __name__ == "__main__":
    join() if sys.argv[1] == "join" else train(sys.argv[1], *map(int, sys.argv[2:]))
