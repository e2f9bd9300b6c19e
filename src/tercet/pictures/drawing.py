"""A program that draws the SVG on its input as a PNG, and is ended if that costs too much.

Its arguments are the longer side in pixels, whether to use the system's fonts, and folders of
fonts. resvg's warnings come before the PNG.
"""

import signal
import sys

SECONDS, MEMORY = 20, 2**30  # Far above what any real drawing takes, even on a slow machine.


def main(side: str, system: str, *fonts: str) -> None:
    from resvg_py import svg_to_bytes

    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, SECONDS)
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    family = "Source Sans Pro"
    png = svg_to_bytes(
        sys.stdin.buffer.read().decode(),
        width=int(side),
        height=int(side),
        dpi=96,
        log_information=True,
        skip_system_fonts=not system,
        font_dirs=list(fonts),
        font_family=family,
        serif_family=family,
        sans_serif_family=family,
    )
    sys.stdout.buffer.write(png)


if __name__ == "__main__":
    main(*sys.argv[1:])
