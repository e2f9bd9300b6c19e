"""The process that typesets or reads photographs: jobs on standard input, replies on output."""

import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from msgspec import json, msgpack

from tercet.errors import TercetError
from tercet.language import _, speaking, wording
from tercet.paper.choices import KitChoices
from tercet.photos.finding import find
from tercet.photos.reading import interpret
from tercet.server.jobs.queue import HEADER, Job, Photo, Preview

_PREVIEW_PAGES = 6
_PREVIEW_PPI = 110


def main() -> None:
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        windll.kernel32.SetPriorityClass(c_void_p(-1), 0x4000)  # This process; below normal.
    else:
        os.nice(10)  # Any lower, and on a busy machine it would hardly run at all.
        with suppress(OSError):  # When memory runs out, Linux should end this and not the games.
            Path("/proc/self/oom_score_adj").write_text("1000")
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to handle.
    jobs: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_read_jobs, args=(jobs,), daemon=True).start()
    while True:
        try:
            job: Job | Photo = msgpack.decode(jobs.get(), type=Job | Photo)
            with speaking(wording(job.language)):
                refused, body = False, _typeset(job) if isinstance(job, Job) else _read(job)
        except TercetError as error:
            refused, body = True, str(error).encode()
        sys.stdout.buffer.write(HEADER.pack(refused, len(body)) + body)
        sys.stdout.buffer.flush()


def _read_jobs(jobs: SimpleQueue[bytes]) -> None:
    """However the server ends, its end of the pipe closes, and that ends this process."""
    # Not sys.stdin, whose lock this thread would still hold if the interpreter had to exit.
    with os.fdopen(os.dup(0), "rb") as pipe:
        while len(header := pipe.read(HEADER.size)) == HEADER.size:
            jobs.put(pipe.read(HEADER.unpack(header)[1]))
    os._exit(0)


def _read(photo: Photo) -> bytes:
    return json.encode(interpret(find(photo.data, _("The photograph")), photo.shaded))


def _typeset(job: Job) -> bytes:
    # Slow to import, so not before the priority is lowered.
    from tercet.paper.editions import edition
    from tercet.paper.kit import PRINTOUTS
    from tercet.paper.typesetting import pictures, print_out
    from tercet.paper.worksheet import chosen_sheets, worksheet, worksheet_key

    game, choices = job.game, job.choices
    if isinstance(choices, KitChoices):
        document = PRINTOUTS[job.name](game, choices)
    else:
        compose = worksheet if job.name == "worksheet" else worksheet_key
        document = compose(game, choices, chosen_sheets(game, choices))
    printout = print_out(document)
    if not job.preview:
        return printout.pdf
    images = pictures(document, _PREVIEW_PAGES, _PREVIEW_PPI)
    daily = edition(game, choices).cards if game.daily and isinstance(choices, KitChoices) else ()
    return json.encode(Preview(printout.summary, printout.pages, images, daily))


if __name__ == "__main__":
    main()
