"""Write dist/site: the page, the rules for Pyodide, and whatever needs neither, worked out now."""

import asyncio
import hashlib
import html
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

import msgspec
import resvg_py

from scripts.kits import file_name, write_kits
from scripts.site.python import unpack, write_python
from tercet.errors import TercetError
from tercet.language import catalogues, speaking, wording
from tercet.offline.engine import Engine
from tercet.offline.store import BrowserStore
from tercet.paper.ready_made import listed_kits
from tercet.photos.finding import MODEL
from tercet.server.assets import web_font
from tercet.server.middleware import HEADERS
from tercet.server.routes.pages import shell_text

HERE = Path(__file__).parent
TARGET = HERE.parents[1] / "dist/site"

FRONT = ("trios", "set27", "set81", "daily")
WRITTEN = ("words", "games", *(f"games/{id}/{part}" for id in FRONT for part in ("guide", "art")))
ICON_SIZES = (180, 192, 512)
FETCHED = ("*.zip", "*.wasm", "*.json")
ONNX_RUNTIME = "onnxruntime-web@1.31.1"

LICENCES = """\
Tercet: MIT licence. https://opensource.org/license/mit
Pyodide: Mozilla Public Licence 2.0, with its source at https://github.com/pyodide/pyodide
Python: PSF licence. https://docs.python.org/3/license.html
msgspec and Babel: BSD 3-clause licence. Babel's locale data: Unicode licence.
ONNX Runtime: MIT licence, by Microsoft. https://github.com/microsoft/onnxruntime
Atkinson Hyperlegible: SIL Open Font Licence 1.1, by the Braille Institute of America.
"""


def main() -> None:
    shutil.rmtree(TARGET, ignore_errors=True)
    files = TARGET / "next"
    write_python(files / "python")
    subprocess.run(["node", HERE.parent / "bundle.mjs", "--site", files / "static"], check=True)
    write_camera(files / "camera")
    for weight in ("regular", "bold"):
        write(files / f"static/fonts/{weight}.woff2", web_font(weight))
    for size in ICON_SIZES:
        icon = resvg_py.svg_to_bytes(svg_path=str(files / "static/icon.svg"), width=size)
        write(TARGET / f"icon-{size}.png", bytes(icon))
    for code in ("en", *catalogues()):
        with speaking(wording(code)):
            write_kits_answer(files, code)
        asyncio.run(write_answers(files, code))
    for code, path in catalogues().items():
        write(files / code / "words.po", path.read_bytes())
    write(TARGET / "licences.txt", LICENCES.encode())
    wheel = ["-m", "hatchling", "build", "--target", "wheel", "--directory", str(TARGET)]
    subprocess.run([sys.executable, *wheel], cwd=HERE.parents[1], check=True)
    publish(files)


def write_camera(folder: Path) -> None:
    with TemporaryDirectory() as scratch:
        built = unpack(ONNX_RUNTIME, Path(scratch)) / "dist"
        write(folder / "runtime.js", (built / "ort.wasm.bundle.min.mjs").read_bytes())
        shutil.copyfile(built / "ort-wasm-simd-threaded.wasm", folder / "runtime.wasm")
    shutil.copyfile(MODEL, folder / MODEL.name)


async def write_answers(files: Path, code: str) -> None:
    def post(place: int, status: str, text: str) -> None:
        if status != "200":
            raise TercetError(text)
        write(files / code / f"api/{WRITTEN[place]}.json", text.encode())

    engine = Engine(BrowserStore(None), post)  # type: ignore[arg-type]  # No answer uses it.
    for place, path in enumerate(WRITTEN):
        await engine.request(place, f"/api/{path}?lang={code}")


def write_kits_answer(files: Path, code: str) -> None:
    write_kits(files / code / "kits")
    kits = listed_kits(lambda *file: f"/{code}/kits/{file_name(*file)}")
    write(files / code / "api/kits.json", msgspec.json.encode(kits))


def publish(files: Path) -> None:
    """Name the folder after its contents, and write the files that lead to it."""
    contents = b"".join(path.read_bytes() for path in sorted(files.rglob("*.*")) if path.is_file())
    version = f"v-{hashlib.sha256(contents).hexdigest()[:10]}"
    files = files.rename(TARGET / version)
    loaded = sum(path.stat().st_size for kind in FETCHED for path in files.glob(f"python/{kind}"))
    wheel = next(TARGET.glob("*.whl")).name
    policy = re.sub("; frame-ancestors.*", "", HEADERS["Content-Security-Policy"])
    head = f"""<meta http-equiv="Content-Security-Policy" content="{policy}; manifest-src 'self'">
    <meta name="rules-bytes" content="{loaded}">
    <meta name="wheel" content="{wheel}">
    <meta name="releases" content="{html.escape(os.environ.get("RELEASES", ""))}">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="icon-180.png">
    <link rel="stylesheet" href="{version}/static/offline/offline.css">
    <title>"""
    shell = files / "static/index.html"
    page = shell_text(shell.read_text("utf-8"), f"{version}/static").replace("<title>", head)
    shell.unlink()
    write(TARGET / "index.html", page.encode())
    icons = [{"src": f"icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png"} for n in ICON_SIZES]
    manifest = {"name": "Tercet", "start_url": ".", "display": "standalone", "icons": icons}
    write(TARGET / "manifest.json", json.dumps(manifest).encode())
    # Kits in other languages are kept once they have been opened.
    paths = [path.relative_to(TARGET) for path in sorted(TARGET.rglob("*")) if path.is_file()]
    kept = [p.as_posix() for p in paths if p.suffix != ".pdf" or p.parts[1] == "en"]
    kept.remove("index.html")
    kept.remove(wheel)
    keeper = Template((HERE / "keeper.js").read_text("utf-8"))
    filled = keeper.safe_substitute(version=version, files=json.dumps(json.dumps(kept))[1:-1])
    write(TARGET / "keeper.js", filled.encode())


def write(path: Path, body: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(body)


if __name__ == "__main__":
    try:
        main()
    except TercetError as error:  # Such as a missing font.
        sys.exit(str(error))
