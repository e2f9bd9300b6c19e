"""The built wheel holds everything that serving and printing need."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.request import urlopen

from hatchling.builders.wheel import WheelBuilder

from tests.harness.photos import ROWS, photo_of
from tests.harness.servers import Server


def test_the_wheel_serves_and_prints_away_from_the_checkout(tmp_path):
    (wheel,) = WheelBuilder(str(Path(__file__).parents[1])).build(
        directory=str(tmp_path), versions=["standard"]
    )
    with zipfile.ZipFile(wheel) as packed:
        packed.extractall(tmp_path / "site")
    there = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(tmp_path / "site")}}

    def python(*arguments):
        return subprocess.check_output([sys.executable, *arguments], text=True, **there)

    package = Path(python("-c", "import tercet; print(tercet.__file__)").strip()).parent
    assert package == tmp_path / "site/tercet"
    assert (package / "py.typed").exists()
    (tmp_path / "table.jpg").write_bytes(photo_of(ROWS))
    assert python("-m", "tercet", "solve", "table.jpg") == "1 2 3\n"
    python("-m", "tercet", "print", "trios")
    assert (tmp_path / "trios-kit.pdf").read_bytes().startswith(b"%PDF")
    with Server("--data", "games.db", **there) as server:
        for path in ("/", "/static/js/main.js", "/api/games/set81/art", "/api/print/set27/kit.pdf"):
            with urlopen(server.url + path) as response:
                assert response.read()
