"""A program that draws the SVG on its input as a PNG, and is ended if that costs too much.

Its arguments are the longer side in pixels, and a folder of fonts.
"""

import signal
import sys

SECONDS, MEMORY = 0.6, 160 * 2**20


def main(side: str, fonts: str) -> None:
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
        skip_system_fonts=True,
        font_dirs=[fonts],
        font_family=family,
        serif_family=family,
        sans_serif_family=family,
    )
    sys.stdout.buffer.write(png)


if __name__ == "__main__":
    main(*sys.argv[1:])
