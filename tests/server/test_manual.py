"""What protocol.md and hosting.md show a program works as they say."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / name).read_text("utf-8")


async def test_the_metrics_are_those_that_the_manual_names(make_site):
    site = await make_site(metrics=True)
    metrics = re.findall(r"# TYPE (tercet_\w+)", await (await site.http.get("/metrics")).text())
    assert set(metrics) == set(re.findall(r"`(tercet_\w+)`", page("hosting.md")))
