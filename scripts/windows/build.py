"""Write dist/tercet-windows.zip: conda-forge's Python, Tercet with its dependencies, a launcher."""

import io
import json
import pickle
import shutil
import subprocess
import sys
import zipfile
from importlib.metadata import distributions
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from tercet.language import catalogues

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
TARGET = ROOT / "dist/tercet-windows.zip"
PYTHON = "3.12"
# pi-heif names the licence of its libraries, but lacks its text, which has these two parts.
LGPL = [Path("/usr/share/common-licenses", name) for name in ("LGPL-3", "GPL-3")]

# Windows 10 has its own C library, and Tercet needs no Tk, installer or OpenMP.
UNUSED_PACKAGES = {"packaging", "pip", "setuptools", "wheel", "tk", "ucrt", "vcomp14", "tzdata"}
UNUSED_FOLDERS = {"ensurepip", "idlelib", "lib2to3", "test", "tkinter", "turtledemo", "__pycache__"}


def main() -> None:
    if not shutil.which("micromamba"):
        sys.exit("The Windows download takes its Python from conda-forge: install micromamba.")
    if not all(text.exists() for text in LGPL):
        sys.exit(f"The Windows download needs {LGPL[0]} and {LGPL[1]}, as Debian and Ubuntu have.")
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, "download", "Tercet")
        add_python(Path(scratch, "conda"), folder)
        add_packages(folder)
        keep_licence(folder, "libheif and libde265", "See pi_heif.txt for their source.", LGPL)
        (folder / "Tercet.exe").write_bytes(launcher())
        text = (HERE / "Read me.txt").read_text("utf-8")
        (folder / "Read me.txt").write_text(text, "utf-8", newline="\r\n")
        shutil.make_archive(str(TARGET.with_suffix("")), "zip", folder.parent)
    print(f"{TARGET.relative_to(ROOT)}: {TARGET.stat().st_size / 1e6:.0f} MB")


def add_python(conda: Path, folder: Path) -> None:
    create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(conda)]
    wanted = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    subprocess.run([*create, *wanted, f"python={PYTHON}"], check=True)
    for record in (conda / "conda-meta").glob("*.json"):
        package = json.loads(record.read_text("utf-8"))
        if package["name"] in UNUSED_PACKAGES:
            continue
        kept = {name: place for name in package["files"] if (place := place_of(Path(name)))}
        for name, place in kept.items():
            copy(conda / name, folder / "python" / place)
        if kept:
            licences = Path(package["extracted_package_dir"], "info/licenses")
            keep_licence(folder, package["name"], package["license"], [*licences.rglob("*")])


def place_of(path: Path) -> Path | None:
    """Where a file of the conda environment goes, if it is needed."""
    if path.parent == Path("Library/bin"):  # Beside python.exe, they need no activated PATH.
        return Path(path.name) if path.suffix == ".dll" else None
    needed = path.suffix in (".py", ".pyd", ".dll") or path.name in ("python.exe", "pythonw.exe")
    unused = UNUSED_FOLDERS.intersection(path.parts) or path.name.startswith(("_test", "_tk"))
    wanted = path.parts[0] in ("Lib", "DLLs", path.name)
    return path if needed and wanted and not unused else None


def add_packages(folder: Path) -> None:
    site = folder / "python/Lib/site-packages"
    install = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--link-mode", "copy"]
    platform = ["--python-platform", "windows", "--python-version", PYTHON]
    fresh = ["--refresh-package", "tercet", "--target", str(site), str(ROOT)]
    subprocess.run([*install, *platform, *fresh], check=True)
    shutil.rmtree(site / "bin")
    languages = {"root", "en", *(code.partition("-")[0] for code in catalogues())}
    for data in site.glob("babel/locale-data/*.dat"):
        if data.stem.partition("_")[0] not in languages:
            data.write_bytes(pickle.dumps({}))  # A game file may still name the language.
    for reader in site.glob("PIL/_avif.*.pyd"):  # It is large, and no picture may be an AVIF.
        reader.unlink()
    (site / "onnxruntime/capi/onnxruntime.dll").unlink()  # Python's module has its own copy.
    for origin in site.glob("*.dist-info/direct_url.json"):  # It names the builder's folder.
        origin.unlink()
    for package in [*distributions(path=[str(site)]), *distributions(name="distlib")]:
        about = package.metadata
        terms = [c for c in about.get_all("Classifier", []) if c.startswith("License")]
        terms += [*about.get_all("License-Expression", []), *about.get_all("License", [])]
        texts = [
            Path(str(file.locate()))
            for file in package.files or ()
            if file.name.upper().startswith(("LICEN", "COPYING", "NOTICE", "OFL", "THIRDPARTY"))
        ]
        keep_licence(folder, about["Name"], "\n".join(terms), texts)


def keep_licence(folder: Path, name: str, terms: str, texts: list[Path]) -> None:
    said = [terms, *(text.read_text("utf-8", "replace") for text in texts if text.is_file())]
    (folder / "Licences").mkdir(parents=True, exist_ok=True)
    (folder / "Licences" / f"{name}.txt").write_text("\n\n".join(said), "utf-8", newline="\r\n")


def launcher() -> bytes:
    """As pip makes one: distlib's stub, the interpreter's place, and a zip to run."""
    script = io.BytesIO()
    with zipfile.ZipFile(script, "w") as archive:
        archive.write(HERE / "launcher.py", "__main__.py")
    stub = (files("distlib") / "w64.exe").read_bytes()
    return stub + b"#!<launcher_dir>\\python\\pythonw.exe -I\r\n" + script.getvalue()


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


if __name__ == "__main__":
    main()
