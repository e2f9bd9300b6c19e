"""Writing a game as a game file, with comments that teach how to change it."""

from base64 import encodebytes
from collections.abc import Iterator
from textwrap import wrap

import tomlkit
from msgspec.structs import replace

from tercet.cards.picture import Picture
from tercet.games.claims import claim_names
from tercet.games.files import KEPT, LONGEST, VERSION, make_game
from tercet.games.files.drawings import LOOKS
from tercet.games.files.pictures import INSIDE
from tercet.games.files.play import default_options
from tercet.games.game import Game
from tercet.games.options.choices import Choice, all_choices
from tercet.language import listing
from tercet.pictures import emoji_file


def starter() -> Game:
    """A small game for a designer to change."""
    features = [
        {"name": "number", "values": ["1", "2", "3"]},
        {"name": "shape", "values": ["star", "heart", "cross"]},
        {"name": "colour", "values": ["red", "green", "purple"]},
    ]
    return make_game({"title": "My game", "features": features}, "my-game", "The starter")


def game_file(game: Game, original: str = "") -> str:
    """One file that reads as this game, with its pictures inside.

    It keeps the boardgameBuilder file that the game came from, if any.
    """
    parts = [_about(game), _play(game), _cards(game), _options(game), _features(game)]
    if pictures := named_pictures(game):
        parts.append(_pictures(pictures))
    if original:
        parts.append(_kept(original))
    return "\n\n".join("\n".join(part) for part in parts) + "\n"


def _about(game: Game) -> Iterator[str]:
    yield "# A Tercet game. A line that starts with # is a comment. Edit the rest, then try:"
    yield "#   tercet print FILE          a kit to print"
    yield "#   tercet serve --game FILE   play it in a browser"
    yield _toml(version=VERSION)
    yield ""
    yield _toml(**{key: getattr(game, key) for key in LONGEST})
    yield ""
    yield "# The language of your words, a paragraph for the rules, and a picture for the backs."
    yield _setting("language", game.language, "fr")
    yield _setting("rules", game.rules, "Say each card aloud as you take it.")
    yield _setting("back", back_name(game) if game.back else "", "🌻")
    yield ""
    yield "# Things to talk about afterwards."
    if game.questions:
        yield _toml(questions=tomlkit.item(list(game.questions)).multiline(True))
    else:
        yield '# questions = ["Which feature did you check first?"]'


def _setting(key: str, value: str, example: str) -> str:
    return ("" if value else "# ") + _toml(**{key: value or example})


def _play(game: Game) -> Iterator[str]:
    yield "# circle: equal turns and one shared tally."
    yield "# race: the first to call takes the cards, and more are dealt."
    yield "# hunt: the cards stay in place until every match is found."
    yield "# sprint: a race to a goal, from a deck that never runs out."
    yield _toml(play=game.play)
    if game.daily:
        yield "daily = true  # The same cards for everyone on one date."
    yield ""
    yield f"# What to find: {listing(claim_names(), 'or')}."
    yield ("# " if game.claim == "set" else "") + _toml(claim=game.claim)


def _cards(game: Game) -> Iterator[str]:
    deck = game.deck
    yield from _comment(
        "The deck is every combination of the features, unless you list cards. Write each in "
        "words, or as one digit (0, 1 or 2) for each feature: its first, second or third value."
    )
    if deck.is_full:
        first, second, third = deck.cards[:3]
        yield "# " + _toml(cards=[deck.label(first), second, third])
    else:
        cards = tomlkit.array().multiline(True)
        for card in deck.cards:
            cards.add_line(card, comment=deck.label(card))
        yield _toml(cards=cards)


def _options(game: Game) -> Iterator[str]:
    yield "# What the group starts from. Remove the # before an option to set it."
    yield "[options]"
    # Defaults stay commented out, so that they follow a change of deck or of play.
    stated = stated_options(game)
    for choice in _file_choices(game):
        setting = _toml(**{choice.name: getattr(game.options, choice.name)})
        if choice.name not in stated:
            setting = f"# {setting}"
        yield f"{setting:<23}  # {_about_option(choice)}"


def stated_options(game: Game) -> dict[str, str | int | bool]:
    """Those that a file must give, because they are not what it would get anyway."""
    usual = replace(default_options(game, game.options.table), table=default_options(game).table)
    values = {choice.name: getattr(game.options, choice.name) for choice in _file_choices(game)}
    return {name: value for name, value in values.items() if value != getattr(usual, name)}


def _file_choices(game: Game) -> list[Choice]:
    return [c for c in all_choices() if c.name in game.way.options and c.kind != "date"]


def _about_option(choice: Choice) -> str:
    if choice.values:
        return f"{choice.label}: {listing(choice.values, 'or')}."
    if choice.range and choice.times:
        return f"{choice.label} in seconds: {choice.range[0]} to {choice.range[1]}, or 0 for none."
    if choice.range and choice.name != "sets":
        return f"{choice.label}: {choice.range[0]} to {choice.range[1]}. {choice.help}".strip()
    return f"{choice.label}."


def _features(game: Game) -> Iterator[str]:
    yield "# Two to five features, each with three values. “draw” is one of these:"
    for draw, looks in LOOKS.items():
        code = ", or a code such as #0050a0" if draw in ("colour", "background") else ""
        yield from _comment(f"  {draw:<12}{', '.join(looks)}{code}", indent=14)
    yield "#   picture     emoji, or picture files in this file's folder"
    yield "#   word        any words, in any language; only this one can be used more than once"
    yield "# To call values by your own words, add a line “looks” that says what to draw:"
    yield '#   values = ["rouge", "vert", "bleu"]'
    yield '#   looks = ["red", "green", "blue"]'
    for feature in game.deck.features:
        table = {"name": feature.name, "draw": feature.draw, "values": feature.values}
        own = {"looks": feature.looks} if feature.looks != feature.values else {}
        yield "\n" + _toml(features=[table | own])


def back_name(game: Game) -> str:
    taken = {look for feature in game.deck.features for look in feature.looks}
    return next(name for n in range(1, 9) if (name := f"back-{n}") not in taken)


def named_pictures(game: Game) -> dict[str, Picture]:
    named = {
        look: picture
        for feature in game.deck.features
        for look, picture in zip(feature.looks, feature.pictures, strict=False)
        if not emoji_file(look)
    }
    return named | ({back_name(game): game.back} if game.back else {})


def _pictures(pictures: dict[str, Picture]) -> Iterator[str]:
    yield "# The pictures, in base64. Remove one from here to use a file of its name instead."
    coded = {
        name: tomlkit.string(encodebytes(picture.data).decode(), literal=True, multiline=True)
        for name, picture in pictures.items()
    }
    yield _toml(**{INSIDE: coded})


def _kept(original: str) -> Iterator[str]:
    yield from _comment(
        "The file that this game was imported from. It has no effect on the game: “tercet design "
        "export” takes from it the prose, blocks and saved state that are still true."
    )
    yield _toml(**{KEPT: {"original": tomlkit.string(original, multiline=True)}})


def _comment(text: str, indent: int = 0) -> list[str]:
    return wrap(text, 92, initial_indent="# ", subsequent_indent="# " + " " * indent)


def _toml(**settings: object) -> str:
    return tomlkit.dumps(settings).rstrip("\n")
