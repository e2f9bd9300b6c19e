"""From a photograph's file to what the model finds in it. The libraries load at the first one."""

import os
import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from tercet.photos.reading import LONGEST_SIDE
from tercet.pictures import naming

MODEL = Path(__file__).with_name("model.onnx")
LARGEST_PHOTO = 100_000_000
# With TIFF and BMP, which are then refused as pictures and not as text.
_SIGNATURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG|GIF8|RIFF....WEBP|\0...ftyp|II\*\0|MM\0\*|BM....\0{4}", re.DOTALL
)


def is_photo(path: Path) -> bool:
    """By its first bytes. A pipe would lose those, so it is taken for text."""
    with suppress(OSError, UnicodeError):
        if path.is_file():
            with path.open("rb") as file:
                return bool(_SIGNATURE.match(file.read(12)))
    return False


def find(data: bytes, name: str) -> list[list[float]]:
    """The model's rows, for `reading.interpret`. Messages call the photograph `name`."""
    found: list[list[float]] = _session().run(["found"], {"photo": pixels(data, name)})[0].tolist()
    return found


def pixels(data: bytes, name: str) -> Any:
    """The model's input: upright, scaled down, and on black where the picture is transparent."""
    import numpy as np
    from PIL import Image

    from tercet.pictures import raster

    with naming(name):
        image = raster.read(data, LONGEST_SIDE)
    photo = Image.new("RGB", image.size)
    photo.paste(image, mask=image)
    photo.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return np.asarray(photo)


@cache
def _session() -> Any:
    # Unless it is told before it loads, the runtime reports to its maker. Older ones need the call.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False  # It would grow with each new size of photograph.
    return onnxruntime.InferenceSession(MODEL.read_bytes(), options, ["CPUExecutionProvider"])
