"""A game's odds: counted where that takes seconds, and otherwise simulated."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from math import comb
from pathlib import Path
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import asdict, replace

from tercet.cards.dice import Dice
from tercet.errors import GameError
from tercet.games.files import load_game
from tercet.games.files.play import default_options
from tercet.games.game import Game
from tercet.games.options.changing import table_size, with_changes
from tercet.odds.contest import Contest, PlayerOdds, contest
from tercet.odds.counts import Counts
from tercet.odds.exact import first_deals
from tercet.odds.shares import Ratios, Share, share, shares
from tercet.odds.simulation import Engine, batches, fastest_engine, usual_games, usual_races

__all__ = ["Odds", "Share", "game_odds"]

MOST_GAMES = 1_000_000_000
MOST_THREADS = 256


class Odds(Struct, frozen=True, kw_only=True):
    """A game's figures. Each dictionary of shares is keyed by a count; "set" means any claim.

    `sets_in_deck` are those that fit the table, `kinds` by differing features and `sizes` by cards.
    `games` were simulated, by the `engine` and from the `seed`; none if all could be counted.
    `contest` is how the `players` fared, if any were given.
    """

    game: str
    cards: int
    table: int
    sets_in_deck: int
    kinds: dict[int, int]
    sizes: dict[int, int]
    mean_sets_in_random_deal: float
    games: int
    seed: int | str
    engine: Engine
    sets_in_random_deal: dict[int, Share]
    sets_in_first_deal: dict[int, Share]
    no_set_in_first_deal: Share
    no_set_in_play: dict[int, Share]
    needs_more_cards: Share
    extra_deals: dict[int, Share]
    largest_table: dict[int, Share]
    cards_left: dict[int, Share]
    sets_taken: dict[int, Share]
    contest: Contest | None = None

    @property
    def players(self) -> list[PlayerOdds]:
        return self.contest.players if self.contest else []

    @property
    def draws(self) -> Share | None:
        return self.contest.draws if self.contest else None

    def as_json(self) -> dict[str, object]:
        """Shares as plain numbers. Each is named under "exact" or has its "intervals"."""
        plain, exact, intervals = asdict(self), [], dict[str, object]()
        for name, figure in asdict(self).items():
            spread: object
            if isinstance(figure, Share):
                plain[name], spread = figure.value, figure.interval
            elif isinstance(figure, dict) and name not in ("kinds", "sizes"):
                plain[name] = {str(n): each.value for n, each in figure.items()}
                spread = {str(n): each.interval for n, each in figure.items() if not each.exact}
            else:
                continue
            if spread:
                intervals[name] = spread
            else:
                exact.append(name)
        counts = to_builtins({"kinds": self.kinds, "sizes": self.sizes}, str_keys=True)
        if raced := to_builtins(plain.pop("contest")):
            plain |= _part(raced, "value")
            intervals |= _part(raced, "interval")
        return {**plain, **counts, "exact": exact, "intervals": intervals}


def _part(figures: Any, part: str) -> Any:
    """The same lists and dictionaries, with only the value or the interval of each figure."""
    if isinstance(figures, list):
        return [_part(each, part) for each in figures]
    if not isinstance(figures, dict):
        return figures
    return figures[part] if part in figures else {k: _part(v, part) for k, v in figures.items()}


def game_odds(
    game: Game | str | Path,
    *,
    table: int | None = None,
    options: Mapping[str, object] | None = None,
    players: Sequence[float] | None = None,
    games: int | None = None,
    seed: int | str | None = None,
    rules: bool = False,
    threads: int | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Odds:
    """The odds of a game, or of the same game with a `table` of another size or other `options`.

    `players` are paces, in mean seconds for a set, and race each other through the real rules.
    `rules` plays through the real rules even where the kernel could. `progress` is told how many
    games have been played, and of how many.
    """
    for name, number, most in (("games", games, MOST_GAMES), ("threads", threads, MOST_THREADS)):
        if number is not None and not (isinstance(number, int) and 1 <= number <= most):
            raise GameError(f"The number of {name} must be a whole number from 1 to {most:,}.")
    game = game if isinstance(game, Game) else load_game(game)
    game = game if table is None else _with_table(game, table)
    game = replace(game, options=with_changes(game, game.options, options or {}))
    cards, table = len(game.deck.cards), game.options.table
    held = game.way.sets_held(game.options)
    kinds, sizes = Counter[int](), Counter[int]()
    for (size, differing), claims in game.kind.count(game.deck, table).items():
        kinds[differing] += claims
        sizes[size] += claims
    counted = first_deals(game, kinds.total())
    mean = sum(claims * comb(table, size) / comb(cards, size) for size, claims in sizes.items())
    chosen = game.way.chooses_tables

    seed = Dice().below(1_000_000) if seed is None else seed
    needless = counted is not None and chosen
    engine = "rules" if rules or needless or players is not None else fastest_engine(game)
    raced = None
    if players is None:
        games = 0 if needless else games or usual_games(game, engine, mean)
    else:
        games = games or usual_races(game, len(players), mean)
        raced = contest(game, players, games, seed, progress)
        progress = None  # What follows is quick beside that.
    total, barren = Counts(), Ratios()
    for batch in batches(game, 0 if needless else games, seed, engine, threads):
        total.add(batch)
        barren.add(batch.barren, batch.tables)
        if progress:
            progress(total.first_deal.total(), games)

    first = by_chance = shares(counted or total.first_deal, exact=bool(counted))
    if chosen:  # A table holds so many sets, or is dealt until it has one. It never grows.
        holding = {n: deals for n, deals in (counted or total.first_deal).items() if n}
        first = shares({held: 1} if held else holding, exact=bool(held or counted))
        length = Counter([] if game.options.seconds else [held or game.options.goal])
        stays = Counter([table])
        total, barren = Counts(Counter(), Counter([0]), stays, stays, length), Ratios()
    played = total.left.total()
    return Odds(
        game=game.id,
        cards=cards,
        table=table,
        sets_in_deck=kinds.total(),
        kinds=dict(sorted(kinds.items())),
        sizes=dict(sorted(sizes.items())),
        mean_sets_in_random_deal=mean,
        games=games,
        seed=seed,
        engine=engine,
        sets_in_random_deal=by_chance,
        sets_in_first_deal=first,
        no_set_in_first_deal=first.get(0, share(0, played, exact=chosen or bool(counted))),
        no_set_in_play={n: each for n, each in barren.shares().items() if n >= table},
        needs_more_cards=share(played - total.extra_deals[0], played, exact=chosen),
        extra_deals=shares(total.extra_deals, exact=chosen),
        largest_table=shares(total.largest, exact=chosen),
        cards_left=shares(total.left, exact=chosen),
        sets_taken=shares(total.length, exact=chosen),
        contest=raced,
    )


def _with_table(game: Game, table: int) -> Game:
    options = replace(game.options, table=table_size(game, table))
    if game.way.fitted(game, options) != options:
        options = replace(options, sets=default_options(game, table).sets)
    return replace(game, options=options)
