"""The harness deals a test the same cards on every run, whatever a server has dealt before."""

import json
from urllib.request import urlopen

from tercet import board
from tercet.games.files import load_game
from tests.harness.chance import seed_with
from tests.harness.servers import Server


def test_a_seed_gives_the_same_run_of_deals_here_and_on_a_server(tmp_path):
    def here():
        return list(board.lay(board.Wanted("set81"), {"set81": load_game("set81")}).tables[0].cards)

    def served():
        with urlopen(f"{server.url}/api/board", b'{"game": "set81"}') as answer:
            return json.load(answer)["tables"][0]["cards"]

    def deals(seed, deal):
        seed_with(seed)
        return [deal(), deal()]

    first, second = deals("a test", here)
    assert first != second
    with Server("--data", tmp_path / "games.db") as server:
        assert deals("another", served) != [first, second] == deals("a test", served)
