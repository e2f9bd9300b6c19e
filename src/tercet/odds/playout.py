"""Playing a whole race through the real rules, for the odds."""

from collections.abc import Iterator

from msgspec.structs import replace

from tercet.cards.dice import Dice
from tercet.games import commands as c
from tercet.games.game import Game
from tercet.games.log.players import Player, Players
from tercet.games.log.state import RoomState
from tercet.games.options import Options
from tercet.games.rules import advance
from tercet.games.ways.scored.commands import More


def playout(game: Game, options: Options, dice: Dice) -> Iterator[RoomState]:
    """The table after the deal and after each move of one player, who takes any claim at random.

    More cards come only when there is no claim, and each time as a move of its own.
    """
    options = replace(options, auto_deal=False, call="pick", countdown=0)
    alone = Players([Player("", "", bot=None, shared=False)])
    state = RoomState(game=game, options=options, host_hash="", players=alone, founder=0)
    command: c.Command = c.Deal(game.way.deal(game, options, dice))
    while state.phase != "over":
        _, state = advance(state, 0, command, 0)
        yield state
        claims = state.claims()
        command = c.Claim(dice.choice(claims)) if claims else More()
