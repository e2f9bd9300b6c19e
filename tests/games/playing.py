"""A room played through the pure rules, with its clock in the test's hands."""

from itertools import combinations

import msgspec
import pytest

from tercet.cards.dice import Dice
from tercet.games import commands as c
from tercet.games.files import load_game
from tercet.games.log.fold import replay
from tercet.games.options.changing import with_changes
from tercet.games.rules import advance, opening
from tercet.games.views.room import view

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


class Room:
    def __init__(self, game="set81", players=2, **options):
        self.game = load_game(game) if isinstance(game, str) else game
        self.steps = [opening(self.game, with_changes(self.game, self.game.options, options))]
        (self.state,) = replay(self.steps)
        self.now = 0.0
        for seat in range(players):
            self.do(None, c.Sit(NAMES[seat], f"hash{seat}", founder=seat == 0))

    def start(self, seed=0, first=()):
        """Deal, with the cards `first` on top of the deck."""
        order = self.game.way.deal(self.game, self.state.options, Dice(seed))
        self.do(None, c.Deal((*first, *(card for card in order if card not in first))))
        return self

    def do(self, seat, command):
        step, self.state = advance(self.state, seat, command, self.now)
        if step:
            self.steps.append(step)
        return step

    def refusal(self, seat, command):
        with pytest.raises(c.RefusalError) as caught:
            advance(self.state, seat, command, self.now)
        return caught.value

    def wait(self, seconds):
        self.now += seconds
        self.do(None, c.Tick())

    def take(self, seat=0):
        cards = self.state.claims()[0]
        self.do(seat, c.Claim(cards))
        return cards

    def wrong(self):
        kind, deck = self.game.kind, self.game.deck
        tried = combinations(self.state.cards, kind.size)
        return next(cards for cards in tried if not kind.judge(deck, cards))

    def everyone(self, command):
        for seat in self.state.players.present:
            self.do(seat, command)

    @property
    def view(self):
        """As a client gets it, except that tuples stay tuples."""
        return msgspec.to_builtins(view(self.state))

    @property
    def scores(self):
        return [player["score"] for player in self.view["players"]]
