"""Memory, a way that exists only here: the cards lie face down, and a turn shows three."""

from tercet.games.game import Rule, Way


class Memory(Way):
    name = "memory"

    def deal(self, game, options, dice):
        return tuple(dice.shuffled(game.deck.cards)[: options.table])

    def rules(self, game, options, screen=False):
        return [Rule("Take turns", "Turn up three cards, and keep them if they are a set.")]

    def goal(self, game):
        return "Remember where the sets lie."


WAY = Memory()
