"""What `tercet print` and `tercet worksheet` share: some options, and writing their PDFs."""

import locale
import os
import sys
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from pathlib import Path
from typing import Annotated

import typer

from tercet.language import _
from tercet.paper.choices import paper_for
from tercet.paper.saving import save
from tercet.paper.typesetting import Document, print_out

Folder = Annotated[
    Path | None,
    typer.Option("-o", "--output", metavar="DIR", help="The folder to write in, if not this one."),
]
Paper = Annotated[
    str | None, typer.Option(metavar="a4|letter", help="The paper, if not your locale’s.")
]
Ink = Annotated[
    str,
    typer.Option(
        metavar="colour|black|outline", help="Black survives a copier. Outline is to colour in."
    ),
]
Large = Annotated[bool, typer.Option("--large", help="Large print: 18 pt or more throughout.")]
Title = Annotated[str | None, typer.Option(metavar="TEXT", help="A title of your own.")]


def local_paper() -> str:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
    if sys.platform == "win32" and not name:
        from ctypes import windll

        name = locale.windows_locale.get(windll.kernel32.GetUserDefaultLCID(), "")
    return paper_for(name)


def write(folder: Path | None, documents: Mapping[str, Document]) -> list[str]:
    """Typeset every document before writing any. Gives a line to say about each."""
    folder = folder or Path()
    with ThreadPoolExecutor() as pool:  # Typst lets go of the interpreter while it works.
        # A thread does not inherit the reader's language.
        jobs = [pool.submit(copy_context().run, print_out, each) for each in documents.values()]
    printouts = {name: job.result() for name, job in zip(documents, jobs, strict=True)}
    save(folder, {name: printout.pdf for name, printout in printouts.items()})
    return [
        _("Wrote {file}. {summary}", file=folder / name, summary=printout.summary)
        for name, printout in printouts.items()
    ]
