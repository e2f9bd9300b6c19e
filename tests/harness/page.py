"""Bundling the page, so that no test, benchmark or script runs older code than its source."""

import subprocess
from functools import cache
from pathlib import Path


@cache
def bundle_page() -> None:
    """It writes only the files that are stale."""
    subprocess.run(["node", Path(__file__).parents[2] / "scripts/bundle.mjs"], check=True)
