"""Run under Pyodide: pack Tercet and the standard library, with what a start imports compiled."""

import marshal
import pkgutil
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

PACKAGES = Path("/build/packages")
STANDARD = next(path for path in sys.path if path.endswith(".zip"))
UNUSED = {"_pyrepl", "dbm", "multiprocessing", "pydoc_data", "sqlite3", "unittest", "wsgiref"}
UNUSED |= {"_pydatetime.py", "_pydecimal.py", "_pyio.py", "doctest.py", "pdb.py", "pydoc.py"}
UNUSED |= {"http", "imaplib.py", "mailbox.py", "pickletools.py", "tarfile.py", "xml", "xmlrpc"}
UNUSED |= {"bdb.py", "configparser.py", "ftplib.py", "optparse.py", "plistlib.py", "poplib.py"}
UNUSED |= {"profile.py", "pstats.py", "smtplib.py", "trace.py", "webbrowser.py", "zipapp.py"}


def pack(files: dict[str, bytes], compiled: set[str], target: str) -> None:
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, compresslevel=9) as archive:
        for name, data in sorted(files.items()):
            if name in compiled:
                code = compile(data, name, "exec", optimize=2)
                name, data = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)


sys.dont_write_bytecode = True
sys.path.append(str(PACKAGES))
import_module("tercet.offline.engine")
import_module("tercet.offline.store")
import_module("tercet.language.translation")
for module in pkgutil.walk_packages([str(PACKAGES / "tercet/games")], "tercet.games."):
    import_module(module.name)
loaded = {getattr(module, "__file__", None) or "" for module in sys.modules.values()}

with zipfile.ZipFile(STANDARD) as archive:
    names = [name for name in archive.namelist() if name.split("/")[0] not in UNUSED]
    standard = {name: archive.read(name) for name in names if not name.endswith("/")}
used = {name for name in standard if f"{STANDARD}/{name}" in loaded}
pack(standard, used, "/build/python_stdlib.zip")

paths = [path for path in PACKAGES.rglob("*") if path.is_file()]
packages = {str(path.relative_to(PACKAGES)): path.read_bytes() for path in paths}
# The worker links msgspec's library from a file of its own, so only the name is needed here.
packages |= {name: b"" for name in packages if name.endswith(".so")}
pack(packages, {name for name in packages if name.endswith(".py")}, "/build/packages.zip")
