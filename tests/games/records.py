"""One game's states or record, from all of a room's steps."""

from tercet.games.log.fold import replay
from tercet.games.log.records import games, record_of


def played(steps):
    """The last state of each game."""
    return [states[-1] for states in games(replay(steps))]


def states_of(steps, number):
    return list(games(replay(steps)))[number - 1]


def record(steps, number):
    return record_of(states_of(steps, number))
