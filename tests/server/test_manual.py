"""What protocol.md and hosting.md show a program works as they say."""

import asyncio
import json
import re
from ast import literal_eval
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / name).read_text("utf-8")


async def run_example(site, monkeypatch, section):
    monkeypatch.setenv("SERVER", str(site.http.make_url("")))
    monkeypatch.setattr("sys.argv", ["example.py"])
    program = re.search(f"## {section}\n.*?```python\n(.*?)```", page("protocol.md"), re.DOTALL)[1]
    await asyncio.to_thread(exec, program, {})


async def test_the_bot_plays_a_whole_game(site, monkeypatch, capsys):
    await run_example(site, monkeypatch, "A whole bot")
    assert re.search("Bot ends with [679] sets", capsys.readouterr().out)


async def test_the_school_s_tool_gets_its_pupils_results(site, monkeypatch, capsys):
    await run_example(site, monkeypatch, "Classes")
    [round] = literal_eval(capsys.readouterr().out)
    [group] = round["groups"]
    assert [(pupil["name"], pupil["score"]) for pupil in group["pupils"]] == [("Ann", 0), ("Bo", 0)]


async def test_the_proposal_is_a_trio_with_the_right_checks(site):
    ann, _ = await site.race("trios", judge="screen")
    await ann.send(**json.loads(re.search(r'`(\{"type": "propose".*?)`', page("protocol.md"))[1]))
    assert len(ann.view["found"]) == 1


async def test_the_card_is_the_one_that_is_described(site):
    game, id, words = re.search(r'`(\w+)`, `"(\d+)"` is one (.*?)\.', page("protocol.md")).groups()
    art = await (await site.http.get(f"/api/games/{game}/art")).json()
    assert art[id]["label"] == f"1 {words}"


async def test_the_address_of_a_kit_gives_a_pdf(site):
    response = await site.http.get(re.search(r"`(/api/print/trios/.*?)`", page("protocol.md"))[1])
    assert (await response.read()).startswith(b"%PDF")


async def test_the_metrics_are_those_that_the_manual_names(make_site):
    site = await make_site(metrics=True)
    metrics = re.findall(r"# TYPE (tercet_\w+)", await (await site.http.get("/metrics")).text())
    assert set(metrics) == set(re.findall(r"`(tercet_\w+)`", page("hosting.md")))
