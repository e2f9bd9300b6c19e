"""The print routes, and the process that typesets for them."""

import asyncio
import base64
import os
import signal
from itertools import count
from pathlib import Path
from urllib.request import urlopen

import psutil
import pytest
from msgspec.structs import replace

from tercet.games.commands import RefusalError
from tercet.games.files import load_game
from tercet.paper.choices import KitChoices, WorksheetChoices
from tercet.paper.codes import write_code
from tercet.paper.worksheet_cards import sheets
from tercet.server.jobs.queue import MOST_JOBS, MOST_JOBS_EACH, Job, PrintQueue, Timeouts
from tercet.server.requests import SERVER
from tests.harness.servers import Server
from tests.paper.helpers import key_pdf, kit_pdf, wordy_game, worksheet_pdfs

JOB = Job(load_game("trios"), "key", KitChoices(), preview=False)
NUMBERS = count()
UNHURRIED = Timeouts(long_job=3600)


@pytest.fixture
async def queue():
    queue = PrintQueue(UNHURRIED, kept_bytes=0)
    yield queue
    await queue.close()


def run(queue, asker="someone", wanted=True, job=JOB):
    return asyncio.create_task(queue.run(job, asker, lambda: wanted))


def run_another(queue, asker="someone"):
    """The same pages, as a job that is shared with no other."""
    return run(queue, asker, job=replace(JOB, language=f"none-{next(NUMBERS)}"))


async def held_up(queue):
    """A job that has reached a worker which cannot go on until it is told to."""
    await run(queue)
    os.kill(queue.worker.pid, signal.SIGSTOP)
    job = run(queue)
    for _ in range(2):
        await asyncio.sleep(0)
    return job


async def test_downloads_are_the_commands_own_bytes(site):
    sheet, key = worksheet_pdfs("set27", kind="check", count=2)
    for path, pdf in {
        "trios/kit.pdf?seed=5&large=true": kit_pdf("trios", seed="5", large=True),
        "trios/key.pdf?seed=5": key_pdf("trios", seed="5"),
        "set27/worksheet.pdf?kind=check&count=2": sheet,
        "set27/worksheet-key.pdf?kind=check&count=2": key,
    }.items():
        response = await site.http.get(f"/api/print/{path}")
        assert (response.content_type, await response.read()) == ("application/pdf", pdf)
        assert response.content_disposition.filename == path.split("?")[0].replace("/", "-")


async def test_a_preview_counts_every_page_and_shows_the_first_on_the_visitors_paper(site):
    american = {"Accept-Language": "en-US,en;q=0.9"}
    response = await site.http.get("/api/print/trios/kit.json?players=30", headers=american)
    preview = await response.json()
    assert preview["summary"] == "30 players in 6 groups of 5: 18 sheets of Letter paper."
    assert preview["pages"] == 18
    assert [base64.b64decode(image)[:4] for image in preview["images"]] == [b"\x89PNG"] * 6
    response = await site.http.get("/api/print/daily", headers=american)
    assert await response.json() == {"paper": "letter", "kit": ["date"], "worksheets": True}


async def test_one_worker_words_each_printout_for_its_own_reader(site):
    async def summary(query):
        response = await site.http.get(f"/api/print/trios/key.json{query}")
        return (await response.json())["summary"]

    english, translated = await summary(""), await summary("?lang=qps")
    assert translated != english
    assert await summary("?lang=unheard-of") == english


async def test_a_hosts_own_game_prints_under_any_name(make_site):
    game = replace(wordy_game("hunt"), id='jeu "à" 3')
    site = await make_site(games={game.id: game})
    response = await site.http.get(f"/api/print/{game.id}/key.pdf")
    assert await response.read() == key_pdf(game)
    assert response.content_disposition.filename == 'jeu "à" 3-key.pdf'


async def test_mistakes_are_explained_and_typing_errors_start_no_worker(site):
    async def refusal(path):
        response = await site.http.get(f"/api/print/{path}")
        body = await response.json()
        return f"{response.status} {body['reason']} {body['message']}"

    assert (await refusal("chess/kit.pdf")).startswith("404 not-found This server has no game")
    assert (await refusal("trios/kit.pdf?ink=blue")).startswith("400 bad-option The ink must be")
    assert "no choice “count”" in await refusal("trios/kit.pdf?count=2")
    assert site.http.app[SERVER].print_queue.worker is None
    assert (await refusal("set81/key.pdf")).startswith("400 bad-option Set 81 has no key")
    assert "0 to 14" in await refusal("set81/worksheet.json?sets=15")


async def test_the_server_answers_while_a_pdf_is_being_made_at_low_priority(site):
    queue = site.http.app[SERVER].print_queue
    queue.timeouts = UNHURRIED
    await site.http.get("/api/print/trios/key.pdf")
    worker = psutil.Process(queue.worker.pid)
    assert worker.nice() == min(psutil.Process().nice() + 10, 19)
    if psutil.LINUX:
        first_to_go = Path(f"/proc/{worker.pid}/oom_score_adj")
        assert await asyncio.to_thread(first_to_go.read_text) == "1000\n"
    worker.suspend()
    download = asyncio.ensure_future(site.http.get("/api/print/trios/key.pdf?seed=2"))
    assert (await site.http.post("/api/rooms", json={"game": "set27"})).status == 201
    assert not download.done()
    worker.resume()
    assert (await download).status == 200


async def test_a_full_queue_refuses_at_once_and_one_asker_cannot_fill_it(queue):
    first = await held_up(queue)
    mine = [run_another(queue) for _ in range(MOST_JOBS_EACH - 1)]
    with pytest.raises(RefusalError, match="Many pages"):
        await run_another(queue)
    others = [run_another(queue, str(n)) for n in range(MOST_JOBS - MOST_JOBS_EACH)]
    with pytest.raises(RefusalError, match="Many pages"):
        await run_another(queue, "one more")
    os.kill(queue.worker.pid, signal.SIGCONT)
    assert await asyncio.gather(first, *mine, *others) == [key_pdf("trios")] * MOST_JOBS


async def test_a_whole_class_behind_one_address_gets_the_kit_which_is_made_once(site, monkeypatch):
    queue, made = site.http.app[SERVER].print_queue, []
    exchange = queue._exchange
    monkeypatch.setattr(queue, "_exchange", lambda job: made.append(job) or exchange(job))

    async def fetch():
        return await (await site.http.get("/api/print/trios/kit.pdf")).read()

    pdfs = [*await asyncio.gather(*(fetch() for _ in range(35))), await fetch()]
    assert (pdfs, len(made)) == ([kit_pdf("trios")] * 36, 1)


async def test_a_shared_job_outlasts_its_first_asker_and_a_failure_is_not_kept():
    queue = PrintQueue(UNHURRIED, kept_bytes=10)
    with pytest.raises(RefusalError):
        await run(queue, wanted=False)
    first, second = run(queue, wanted=False), run(queue)
    await asyncio.sleep(0)
    first.cancel()
    assert await second == key_pdf("trios")
    await queue.close()


async def test_a_person_who_meets_a_full_queue_gets_a_page_that_asks_again(make_site, monkeypatch):
    monkeypatch.setattr("tercet.server.jobs.queue.MOST_JOBS", 0)
    site = await make_site()
    page = await site.http.get("/api/print/trios/kit.pdf", headers={"Accept": "text/html,*/*"})
    assert (page.status, page.content_type, page.headers["Refresh"]) == (503, "text/html", "3")
    assert "Keep this page open" in await page.text()
    assert (await (await site.http.get("/api/print/trios/kit.pdf")).json())["reason"] == "busy"


async def test_a_code_finds_its_game_and_prefers_the_one_named(site):
    game = load_game("set81")
    code = write_code(game.deck, sheets(game, WorksheetChoices())[0])
    for named, found in {"trios": "set81", "hunt": "hunt", "chess": "set81"}.items():
        response = await site.http.get("/api/reprint", params={"code": code, "game": named})
        assert await response.json() == {"game": found}
    response = await site.http.get("/api/reprint?code=nonsense")
    assert (response.status, (await response.json())["reason"]) == (400, "bad-option")


async def test_a_job_that_nobody_waits_for_is_not_made(queue):
    with pytest.raises(RefusalError):
        await run(queue, wanted=False)
    assert queue.worker is None


async def test_a_crashed_worker_costs_one_job_and_is_replaced(queue):
    job = await held_up(queue)
    queue.worker.kill()
    with pytest.raises(RefusalError, match="try again"):
        await job
    assert await run(queue) == key_pdf("trios")


async def test_a_cancelled_jobs_reply_never_reaches_the_next(queue):
    job = await held_up(queue)
    job.cancel()
    os.kill(queue.worker.pid, signal.SIGCONT)
    kit = Job(JOB.game, "kit", JOB.choices, preview=False)
    assert await queue.run(kit, "someone", lambda: True) == kit_pdf("trios")


async def test_a_stuck_worker_is_given_up(queue):
    await run(queue)
    worker = queue.worker
    os.kill(worker.pid, signal.SIGSTOP)
    queue.timeouts = replace(UNHURRIED, stuck=0)
    with pytest.raises(RefusalError, match="could not be made"):
        await run(queue)
    assert await worker.wait() == -signal.SIGKILL


@pytest.mark.parametrize("limit", ["idle", "long_job"])
async def test_a_worker_is_let_go_when_idle_and_after_a_long_job(queue, limit):
    await run(queue)
    worker = queue.worker
    queue.timeouts = replace(UNHURRIED, **{limit: 0})
    await run(queue)
    assert await worker.wait() == -signal.SIGKILL


async def test_closing_ends_the_job_in_hand_and_those_waiting(queue):
    jobs = [await held_up(queue), run_another(queue)]
    await queue.close()
    ends = await asyncio.gather(*jobs, return_exceptions=True)
    assert ([end.reason for end in ends], queue.worker) == (["busy", "busy"], None)


def test_the_worker_does_not_outlive_a_killed_server(tmp_path):
    with Server("--data", tmp_path / "games.sqlite") as server:
        with urlopen(f"{server.url}/api/print/trios/key.pdf") as response:
            assert response.read().startswith(b"%PDF")
        children = psutil.Process(server.process.pid).children()
    for _ in range(300):
        if not (running := [child for child in children if _is_running(child)]):
            break
        psutil.wait_procs(running, timeout=0.1)
    assert (len(children), running) == (1, [])


def _is_running(process):
    # An orphan stays a zombie where nothing reaps it, as in some containers.
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
