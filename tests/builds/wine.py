"""A Wine prefix of the tests' own. Wine's gaps are filled here, and never in the download."""

import os
import subprocess
from pathlib import Path

# Typst asks for this library, which Wine 8 lacks.
FORWARDER = "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


class Wine:
    def __init__(self, prefix: Path):
        self.drive = prefix / "drive_c"
        self.opened = self.drive / "opened.txt"
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(prefix),
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe=",
        }
        self.run("wine", "winecfg", "-v", "win10")
        browser = r"cmd /c echo %1>> C:\opened.txt"
        self.run("wine", "reg", "delete", r"HKCR\http\shell\open", "/f")
        self.run("wine", "reg", "add", r"HKCR\http\shell\open\command", "/d", browser, "/f")
        (prefix / "forwarder.def").write_text(FORWARDER)
        library = self.drive / "windows/system32/bcryptprimitives.dll"
        link = ["x86_64-w64-mingw32-ld", "--shared", "--entry=0", "-o", library]
        self.run(*link, prefix / "forwarder.def")
        # NumPy needs functions of Windows' own C library that Wine 8's lacks.
        create = ["micromamba", "create", "--yes", "--quiet", "--prefix", prefix / "ucrt"]
        wanted = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
        subprocess.run([*create, *wanted, "ucrt"], check=True)
        self.c_library = prefix / "ucrt/ucrtbase.dll"

    def start(self, *command):
        """Python under Wine cannot take files as its standard streams."""
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(command, env=self.environment, **pipes)

    def run(self, *command):
        with self.start(*command) as process:
            assert process.wait(300) == 0, command

    def kill(self):
        """End every program of this prefix at once, as a power cut would."""
        for flag in ("--kill", "--wait"):
            subprocess.run(["wineserver", flag], env=self.environment, check=False, timeout=60)
