"""The site's Python: Pyodide from npm, and a zip of Tercet's rules with what they import."""

import shutil
import subprocess
import sys
import tarfile
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import babel

import tercet
from tercet.language import catalogues

HERE = Path(__file__).parent
PYODIDE = "314.0.8"
PLATFORM = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
BABEL_UNUSED = ("locale-data", "__pycache__", "extract.py", "frontend.py", "jslexer.py")
NEEDS_A_SERVER = (
    "built",
    "classes",
    "cli",
    "designs",
    "odds",
    "server",
    "templates",
    "web",
    "__pycache__",
    "*.onnx",
)


def unpack(package: str, folder: Path) -> Path:
    """Fetch one package from npm, without what it depends on."""
    subprocess.check_output(["npm", "pack", "--silent", package], cwd=folder)
    with tarfile.open(next(folder.glob("*.tgz"))) as archive:
        archive.extractall(folder, filter="data")
    return folder / "package"


def write_python(target: Path) -> None:
    target.mkdir(parents=True)
    with TemporaryDirectory() as scratch:
        build = Path(scratch)
        pyodide = unpack(f"pyodide@{PYODIDE}", build)
        gather_packages(build / "packages")
        compiling = [HERE / "compile.mjs", pyodide, build, HERE / "bytecode.py"]
        subprocess.run(["node", *map(str, compiling)], check=True)
        for file in (*(pyodide / name for name in RUNTIME), *build.glob("*.zip")):
            # nginx, among others, does not know that .mjs is a script.
            shutil.copyfile(file, target / file.name.replace(".mjs", ".js"))
        shutil.copyfile(next(build.glob("packages/msgspec/*.so")), target / "msgspec.wasm")


def gather_packages(folder: Path) -> None:
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--no-deps"]
    wanted = ["--only-binary", ":all:", *PLATFORM, f"msgspec=={version('msgspec')}"]
    subprocess.run([*install, "--target", str(folder), *wanted], check=True)
    left_out = shutil.ignore_patterns(*NEEDS_A_SERVER)
    shutil.copytree(Path(tercet.__file__).parent, folder / "tercet", ignore=left_out)
    for catalogue in folder.glob("tercet/language/locales/*.po"):
        catalogue.write_bytes(b"")  # web/offline/worker.js fetches the one that its reader needs.
    source = Path(babel.__file__).parent
    shutil.copytree(source, folder / "babel", ignore=shutil.ignore_patterns(*BABEL_UNUSED))
    (folder / "babel/locale-data").mkdir()
    for code in ("root", "en", *catalogues()):  # All of Babel's data would be 30 MB.
        for name in {code.replace("-", "_"), code.partition("-")[0]}:
            shutil.copy(source / f"locale-data/{name}.dat", folder / "babel/locale-data")
