"""Made-up histories, to put in a browser's storage."""

import datetime
import json
import random

TODAY = datetime.date(2031, 3, 14)
NOON = datetime.datetime(2031, 3, 14, 12, tzinfo=datetime.UTC)


def past(number, days_ago, seconds, *, like="set27", wrong=0, kinds=None, **changes):
    """A game that counts, in which the sets of `kinds` took all of its time."""
    kinds = kinds or [[4, 1, seconds / 2], [8, 4, seconds / 4], [5, 5, seconds / 4]]
    when = NOON - datetime.timedelta(days_ago)
    sets = sum(taken for _, taken, _ in kinds)
    return {
        "code": f"{number:08}",
        "round": 1,
        "title": "Sét",
        "date": str(when.date()),
        "at": when.timestamp() * 1000 - number,
        "seconds": seconds,
        "like": like,
        "labels": [],
        "deal": f"{number:016}",
        "counts": True,
        "seat": 0,
        "figures": {
            "sets": sets,
            "seconds": seconds,
            "wrong": wrong,
            "plain": True,
            "kinds": kinds,
        },
        **changes,
    }


def weeks():
    """Ten weeks of getting faster, alone and against others, and a streak."""
    dice, games = random.Random(1), []
    for n in range(90):
        pace = (5 + n / 12) * dice.uniform(0.8, 1.3)
        kinds = [[6, 4, 2 * pace], [12, 7, 6 * pace], [17, 8, 9 * pace], [11, 3, 5 * pace]]
        rivals = {"won": dice.random() > n / 120, "counts": False} if n % 4 == 3 else {}
        wrong = dice.randrange(2 + n // 25)
        games.append(
            past(n, n * 7 // 9, 22 * pace, like="set81", wrong=wrong, kinds=kinds, **rivals)
        )
    return {"games": games, "dailies": {**attempts(1, 2, 3, 5, 6, 9)}}


def attempts(*days_ago, **changes):
    attempt = {"id": "1/1", "at": 1, "timely": True, "solved": True, **changes}
    return {f"daily {TODAY - datetime.timedelta(days)}": attempt for days in days_ago}


def holding(kept, prefix="tercet.2."):
    """A `before` for `visit`: the browser has this in its storage, and it is noon on TODAY."""
    script = f"""if (location.host && !localStorage.length)
        for (const [k, v] of Object.entries({json.dumps(kept)}))
            localStorage["{prefix}" + k] = JSON.stringify(v)"""

    def before(page):
        page.add_init_script(script)
        page.clock.install(time=NOON)

    return {"before": before, "timezone_id": "UTC"}
