"""The slow part of starting a server, done once in the process that `forking.py` forks."""

import tercet.cli.serve
import tercet.server.process.run  # noqa: F401
import tests.harness.forking  # noqa: F401
from tercet.games.files import builtin_ids, load_game
from tercet.server.assets import web_font

for name in builtin_ids():
    load_game(name)
for weight in "regular", "bold":
    web_font(weight)
