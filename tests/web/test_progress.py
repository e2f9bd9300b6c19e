"""Progress: which times count, the charts, the daily streak and the saved file."""

import datetime
import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.harness import people as do
from tests.harness.browsers import PHONE, axe_findings
from tests.harness.people import button
from tests.web.pasts import NOON, attempts, holding, past, weeks
from tests.web.test_lesson import learn

FIXTURES = Path(__file__).parent.parent / "fixtures"
SMALL_HUNT = {"table": 6, "sets": 1, "penalty": "none"}


def fixture(name):
    return json.loads((FIXTURES / name).read_text("utf-8"))


def save(page):
    with page.expect_download() as saving:
        button(page, "Save to a file").click()
    return Path(saving.value.path()).read_bytes()


def saved_games(page):
    return json.loads(save(page))["games"]


def rows(page, caption):
    found = page.get_by_role("table", name=caption, exact=True).locator("tbody tr")
    expect(found.first).to_be_attached()
    return found.evaluate_all("rows => rows.map(row => [...row.cells].map(c => c.textContent))")


def solve(page):
    do.settled(page)
    for found, cards in enumerate(do.sets_among(do.table(page))):
        do.expect_scores(page, found)
        do.choose(page, cards)
    do.until(page, "main.over")


def load(page, content):
    """Choose a file, and give what the page says of it."""
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    file = {"name": "progress.json", "mimeType": "application/json", "buffer": content}
    page.locator("[type=file]").set_input_files(file)
    page.wait_for_function("() => !document.querySelector('[type=file]').value")
    return page.locator(".loaded").text_content()


def test_a_game_is_charted_with_its_wrong_calls_and_named_with_its_options(visit):
    page = do.open_room(visit, "hunt", options=SMALL_HUNT)
    do.start(page)
    do.choose(page, do.non_set_among(do.table(page)))
    expect(do.announcer(page)).to_contain_text("That is not a set.")
    [cards] = do.sets_among(do.table(page))
    do.hesitate(page)  # The set may begin with the card that was tapped last.
    solve(page)
    page.goto("/progress")
    assert rows(page, "Wrong calls per game") == [["1", "1"]]
    [(kind, _, taken)] = rows(page, "Kinds of set")
    differing = sum(len(set(digits)) == 3 for digits in zip(*cards, strict=True))
    assert (kind.split()[2], taken) == (str(differing), "100%")
    [(name, played, best, _, wins)] = rows(page, "All games")
    assert "Cards on the table: 6" in name
    assert (played, best[:2], wins) == ("1", "0:", "–")


def test_a_game_whose_rival_left_on_nothing_is_a_win_and_no_best_time(visit):
    ann = do.open_room(visit, "hunt", options=SMALL_HUNT)
    ben = do.join(visit, ann, "Ben")
    do.start(ann, ben)
    do.open_menu(ann, "Players")
    button(ann, "Remove: Ben").click()
    do.confirm(ann, "Remove")
    button(ann, "Close").click()
    do.choose(ann, do.sets_among(do.table(ann))[0])
    do.until(ann, "main.over")
    expect(ann.locator(".standings li")).to_have_text(
        [re.compile("You1$"), re.compile("Ben.*Left early")]
    )
    ann.goto("/progress")
    [(name, _, best, _, wins)] = rows(ann, "All games")
    assert (name.endswith("With others"), best, wins) == (True, "–", "100%")


def test_charts_compare_like_with_like_by_week_kind_and_last_games(visit):
    games = [
        past(1, 0, 10, counts=False, helped=True, wrong=3),
        past(2, 1, 20, like="set27 table=6", labels=["Cards on the table: 6"]),
        *(past(3 + n, 2, 40) for n in range(9)),
        past(20, 28, 80),
        past(21, 29, 120, wrong=1),
        {"code": "1", "round": 1, "title": "Trios", "date": "2031-01-01", "found": [[1, 2, 3]]},
    ]
    page = visit("/progress", **holding({"games": games}), locale="en-GB")
    assert rows(page, "Best time") == [["10 Feb", "1:20"], ["10 Mar", "0:40"]]
    assert rows(page, "Time per set") == [["10 Feb", "10 s"], ["10 Mar", "4 s"]]
    assert rows(page, "Wrong calls per game") == [["10 Feb", "0.5"], ["10 Mar", "0.3"]]
    assert [row[:3] for row in rows(page, "All games")] == [
        ["Set 27", "12", "0:40.0"],
        ["Set 27 · Cards on the table: 6", "1", "0:20.0"],
    ]
    page.get_by_label("Kind", exact=True).select_option("1")
    assert rows(page, "Time per set") == [["10 Feb", "50 s"], ["10 Mar", "20 s"]]
    page.get_by_label("Played").select_option("10")
    assert [time for _, time in rows(page, "Best time")] == ["0:40"] * 9


def test_the_screen_is_accessible_and_fits_a_phone_with_weeks_of_games_and_with_none(visit):
    for kept, plots in ({}, 0), (weeks(), 3):
        page = visit("/progress", **holding(kept), **PHONE)
        do.until(page, ".days")
        expect(page.locator(".plot")).to_have_count(plots)
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert axe_findings(page) == []


def test_the_line_to_share_tells_of_a_wrong_call_at_once(visit):
    page = do.open_room(visit, "daily", options={"penalty": "none", "date": "2026-03-14"})
    do.start(page)
    do.choose(page, do.non_set_among(do.table(page)))
    do.until(page, ".claimed.wrong")
    do.give_up(page)
    expect(page.locator(".daily-line")).to_contain_text("1 wrong call")
    page.goto("/")
    expect(page.locator(".past .tag")).to_have_text("Given up")


def test_the_daily_puzzle_counts_its_first_attempt_and_moves_on_with_the_date(visit):
    kept = {"dailies": {**attempts(1, 2, 4), **attempts(3, timely=False)}}
    page = visit("/", **holding(kept), permissions=["clipboard-read", "clipboard-write"])
    expect(page.locator(".daily")).to_contain_text("2 days in a row")
    do.play_alone(page, "Daily puzzle")
    expect(page.locator("h1")).to_contain_text("14 Mar 2031")
    cards = do.table(page)
    solve(page)
    button(page, "Copy the result").click()
    expect(button(page, "Copied")).to_be_visible()
    line = page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(
        r"Tercet · Daily puzzle, 14 Mar 2031 · 🟩{6} · 0:\d\d · 3 days in a row", line
    )

    do.start(page)
    solve(page)
    expect(do.result(page)).to_contain_text("this time does not count")
    expect(page.locator(".daily-line")).to_have_text(line)
    assert [game["counts"] for game in do.stored(page, "games")] == [False, True]

    page.clock.set_system_time(NOON + datetime.timedelta(1))
    do.start(page)
    expect(page.locator("h1")).to_contain_text("15 Mar 2031")
    assert set(do.table(page)) != set(cards)
    room = page.url
    page.goto("/")
    do.play_alone(page, "Daily puzzle")
    assert page.url == room
    page.goto("/?lesson=daily")
    learn(page, page.request.get("/api/games/daily/guide").json())
    button(page, "Play alone").click()
    expect(page).to_have_url(room)
    do.settled(page)
    solve(page)
    expect(page.locator(".daily-line")).to_contain_text("4 days in a row")
    page.goto("/")
    do.play_alone(page, "Daily puzzle")
    assert page.url != room
    page.clock.set_system_time(NOON + datetime.timedelta(3))
    page.goto("/progress")
    expect(page.get_by_text("0 days in a row")).to_be_visible()


def test_the_first_releases_times_carry_over_each_under_its_own_like(visit):
    def old(number, title, seconds, contest):
        game = {"code": str(number), "round": 1, "date": "2031-03-13", "result": "Done."}
        return {**game, "title": title, "seconds": seconds, "contest": contest}

    daily = "Daily puzzle, 2031-03-13"
    games = [
        old(1, daily, 9, "daily   2031-03-13"),
        old(2, daily, 200, "daily   2031-03-13"),
        old(3, "Set 27", 30, "set27 6  "),
        old(4, "Set 243", 900, "set243 15  "),
        old(5, "Hunt", 70, "hunt 9 4 "),
        *fixture("browser-storage-1.json")["tercet.1.games"],
    ]
    page = visit("/progress", **holding({"games": games}, "tercet.1."))
    assert {name: best for name, _, best, *_ in rows(page, "All games")} == {
        "Daily puzzle": "3:20.0",
        "Set 27 · Cards on the table: 6": "0:30.0",
        "Set 243": "15:00.0",
        "Hunt · Trios or sets among them: 4 · Cards on the table: 9": "1:10.0",
        "Set 27": "1:35.4",
    }
    expect(page.get_by_text("1 day in a row")).to_be_visible()
    other = visit("/progress")
    assert load(other, save(page)) == "8 games were added."
    assert saved_games(other) == saved_games(page)

    page.goto("/")
    page.get_by_text("Your games").click()
    button(page, "Forget my games").click()
    button(page, "Yes, forget them").click()
    assert "2031" not in page.evaluate("JSON.stringify(localStorage)")


def test_what_version_2_kept_in_a_browser_is_shown(visit):
    kept = fixture("browser-storage-2.json")
    page = visit("/progress", **holding(kept, ""))
    assert [row[:2] for row in rows(page, "All games")] == [
        ["Set 27 · With others", "1"],
        ["Daily puzzle", "1"],
        ["Set 27", "1"],
    ]
    expect(page.locator(".daily-line")).to_contain_text("0:03 · 1 day in a row")
    ink = page.evaluate("document.documentElement.style.getPropertyValue('--ink-0')")
    assert ink == kept["tercet.2.preferences"]["inks"][0]


def test_version_2s_miscounts_are_put_right_or_left_out(visit):
    games = [
        past(1, 0, 60, like="hunt", kinds=[[6, 1, 30], [15, 5, 30]]),
        past(2, 0, 20, like="hunt", kinds=[[3, 0, 0], [3, 2, 20]], counts=False),
        past(3, 0, 50, like="sprint", kinds=[[11, 10, 50]]),
    ]
    page = visit("/progress", **holding({"games": games}))
    assert [row[1:] for row in rows(page, "Kinds of set")] == [["30 s", "100%"], ["7.1 s", "100%"]]
    page.get_by_role("combobox", name="Game").select_option("sprint")
    assert [row[1:] for row in rows(page, "Kinds of set")] == [["5 s", "–"]]
    assert [game.get("cut") for game in saved_games(page)] == [None, "stopped", None]


def test_what_version_3_kept_in_a_browser_is_shown(visit):
    page = visit("/progress", **holding(fixture("browser-storage-3.json"), ""))
    assert [row[2:4] for row in rows(page, "All games")] == [["–", "–"], ["–", "10 s"]]


def test_a_file_loads_however_it_was_saved_and_a_wrong_one_is_refused(visit):
    saved = fixture("progress-file-1.json")
    page = visit("/progress")
    assert "not a progress file" in load(page, b"%PDF-1.7\n\xff\xfe")
    assert load(page, saved) == f"{len(saved['games'])} games were added."
    for encoding in "utf-8", "utf-8-sig", "utf-16":
        again = json.dumps(saved, ensure_ascii=False, indent=1).encode(encoding)
        assert load(page, again) == "The file is loaded. It had no new games."


def test_forgetting_her_games_leaves_a_teacher_her_classes(visit):
    taught = {"11111111": {"teacher": "hers", "title": "Trios", "date": "2031-03-13"}}
    kept = {"games": [past(1, 0, 10)], "classes": {**taught, "22222222": {"pupil": "seat"}}}
    page = visit("/", **holding(kept))
    page.get_by_text("Your games").click()
    button(page, "Forget my games").click()
    button(page, "Yes, forget them").click()
    assert (do.stored(page, "games"), do.stored(page, "classes")) == ([], taught)
