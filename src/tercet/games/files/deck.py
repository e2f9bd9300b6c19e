"""The deck of a game file: its features, how each is drawn, and its cards."""

import unicodedata
from collections.abc import Sequence
from itertools import combinations
from typing import Any, cast, get_args

from tercet.cards import labels
from tercet.cards.deck import Card, Cards, Deck, Drawing, Feature, full_deck
from tercet.cards.looks import MOST_DOTS, NO_DOT
from tercet.cards.rule import matches
from tercet.errors import quoted, remedy
from tercet.games.files.drawings import LOOKS, alike, look_of, obvious_drawing, too_pale
from tercet.games.files.pictures import Album, names_picture, picture_name, word_for
from tercet.games.files.source import Place, plain_value, plain_word
from tercet.language import PLAIN, _, listing, speaking, spelled

FEWEST_FEATURES, MOST_FEATURES = 2, 5
# By the values that a feature has. No deck has more than 256 cards.
FEATURE_COUNTS = {2: (3, MOST_DOTS), 3: (FEWEST_FEATURES, MOST_FEATURES), 4: (2, 4)}
LONGEST_WORD = 24
FEATURE_KEYS = ("name", "draw", "values", "looks")
_LARGEST_DECK = 256


def read_deck(data: dict[str, Any], file: Place, album: Album, base: int = 3) -> Deck:
    """A deck whose features have `base` values each."""
    fewest, most = FEATURE_COUNTS[base]
    place = file.at("features")
    tables = data.get("features", [])
    if not isinstance(tables, list):
        place.refuse("Start each feature with a line [[features]], in double brackets.")
    if not fewest <= len(tables) <= most:
        place.at(min(len(tables) - 1, most)).refuse(
            f"A game has {fewest} to {most} features, not {len(tables)}: give "
            "each a line [[features]], then its name and values."
        )
    features: list[Feature] = []
    for i, table in enumerate(tables):
        feature = _feature(_as_in_version_1(table, data), place.at(i), album, base)
        for earlier in features:
            _keep_apart(earlier, feature, place.at(i))
        features.append(feature)
    deck = Deck(tuple(features), full_deck(len(features), base))
    if "cards" in data:
        return Deck(deck.features, _listed_cards(deck, data["cards"], file.at("cards")))
    return deck


def _as_in_version_1(table: object, data: dict[str, Any]) -> object:
    """A file that states version 1 knows no backgrounds, so one colours the shapes if it can."""
    if plain_value(data.get("version")) != 1 or not isinstance(table, dict) or "draw" in table:
        return table
    looks = table.get("looks", table.get("values"))
    drawn = isinstance(looks, list) and obvious_drawing(str(table.get("name")), [*map(str, looks)])
    taken = any(_drawing_named(other) in ("colour", "color") for other in data["features"])
    return table | {"draw": "colour"} if drawn == "background" and not taken else table


def _drawing_named(table: object) -> str:
    return plain_word(str(table.get("draw", table.get("name")))) if isinstance(table, dict) else ""


def _feature(written: object, place: Place, album: Album, base: int) -> Feature:
    table = place.table(written, FEATURE_KEYS)
    for key, example in (("name", '"shape"'), ("values", '["star", "heart", "cross"]')):
        if key not in table:
            place.refuse(f"This feature has no “{key}”: add a line such as {key} = {example}.")
    name = place.at("name").text(table["name"], LONGEST_WORD, required=True)
    source = place.at("looks" if "looks" in table else "values")
    if _is_pictured(table, source):
        return _pictured(name, table, place, album, base)
    values = _words(name, table["values"], place.at("values"), base)
    wanted = _words(name, table["looks"], source, base) if "looks" in table else values
    if "draw" in table:
        draw = cast("Drawing", place.at("draw").one_of(table["draw"], get_args(Drawing)))
    else:
        draw = obvious_drawing(name, wanted) or place.refuse(
            f'Say how {quoted(name)} is drawn: add draw = "word", or '
            f"{listing([*LOOKS, 'picture'], 'or')}."
        )
    _check_base(name, draw, wanted, place)
    looks = tuple(look_of(draw, word) or _unknown_look(draw, word, source, base) for word in wanted)
    for (one, look), (other, next_look) in combinations(zip(values, looks, strict=True), 2):
        if alike(draw, look, next_look):
            source.refuse(
                _(
                    "Cards with {one} and with {other} would look alike: choose another {feature} "
                    "for one of them.",
                    one=quoted(one),
                    other=quoted(other),
                    feature=labels.feature(draw),
                )
            )
    for look in looks if draw == "colour" else looks[1:] if draw == "dot" else ():
        if too_pale(look):
            source.refuse(
                _(
                    "{colour} is too pale for a white card: choose a darker colour.",
                    colour=quoted(look),
                )
            )
    # "Red" is still the art's own word, which lets a card be read as "2 red ovals".
    if tuple(value.casefold() for value in values) == looks:
        values = looks
    return Feature(name, draw, values, looks)


def _is_pictured(table: dict[str, Any], source: Place) -> bool:
    if "draw" in table:
        return isinstance(table["draw"], str) and plain_word(table["draw"]) == "picture"
    looks = table[str(source.path[-1])]
    return isinstance(looks, list) and any(map(names_picture, looks[:4]))


def _pictured(name: str, table: dict[str, Any], place: Place, album: Album, base: int) -> Feature:
    key = "looks" if "looks" in table else "values"
    items = enumerate(_counted(name, table[key], place.at(key), base))
    looks = tuple(picture_name(item, place.at(key, i)) for i, item in items)
    # Without words of their own, files are called by their names.
    named = (word_for(look, place.at(key, i))[:LONGEST_WORD] for i, look in enumerate(looks))
    called = table["values"] if key == "looks" else list(named)
    values = _words(name, called, place.at("values"), base)
    _check_base(name, "picture", looks, place)
    return Feature(name, "picture", values, looks, album.pictures(looks, place.at(key)))


def _check_base(name: str, draw: Drawing, wanted: Sequence[str], place: Place) -> None:
    if len(wanted) == 2 and (draw != "dot" or plain_word(wanted[0]) != NO_DOT):
        place.refuse(
            'With two values, each feature is a dot: write draw = "dot", and values such as '
            f'["{NO_DOT}", "red"].'
        )
    if len(wanted) != 2 and draw == "dot":
        place.at("draw").refuse('A dot has two values: write claim = "projective" at the top.')
    if 0 < len(LOOKS.get(draw, ())) < len(wanted):
        place.refuse(
            f"A {draw} has only three looks, and {quoted(name)} needs four: draw it another way."
        )


def _counted(name: str, written: object, place: Place, base: int) -> list[Any]:
    items = place.items(written, 1000)
    if len(items) != base:
        mend = f"add {base - len(items)}" if len(items) < base else f"remove {len(items) - base}"
        place.refuse(
            f"{quoted(name)} needs exactly {spelled(base)} {place.path[-1]} but has {len(items)}: "
            f"{mend}."
        )
    return items


def _words(name: str, written: object, place: Place, base: int) -> tuple[str, ...]:
    items = enumerate(_counted(name, written, place, base))
    words = tuple(place.at(i).text(item, LONGEST_WORD, required=True) for i, item in items)
    for one, other in combinations(words, 2):
        if _seen(one) == _seen(other):
            place.refuse(
                _(
                    "{name} has {value} twice, so cards would look alike: change one.",
                    name=quoted(name),
                    value=quoted(other),
                )
            )
    return words


def _unknown_look(draw: Drawing, word: str, place: Place, base: int) -> str:
    draw = "colour" if draw == "dot" else draw
    advice = remedy(word, LOOKS[draw])
    if names_picture(word):
        advice = 'For a picture of your own, write draw = "picture".'
    elif draw in ("colour", "background"):
        advice += " A code such as #0050a0 also works."
    if place.path[-1] == "values":
        advice += f" To keep your own words, add “looks” with the {spelled(base)} to draw."
    place.refuse(f"{quoted(word)} cannot be drawn as a {draw}. {advice}")


def _keep_apart(earlier: Feature, feature: Feature, place: Place) -> None:
    both = listing([quoted(earlier.name), quoted(feature.name)])
    if _seen(earlier.name) == _seen(feature.name):
        place.at("name").refuse(
            _("Two features are named {name}: rename one.", name=quoted(feature.name))
        )
    if feature.draw == "dot":  # Its place and its number tell it from the others.
        return
    if {earlier.draw, feature.draw} == {"shape", "picture"}:
        place.at("draw").refuse(
            _(
                "A picture takes the shape’s place, so {both} cannot both be drawn: draw one in "
                "another way, such as a size.",
                both=both,
            )
        )
    if earlier.draw == feature.draw != "word":
        place.at("draw").refuse(
            _(
                "{both} are both drawn as {drawing}: draw one in another way, such as a word.",
                both=both,
                drawing=labels.feature(feature.draw),
            )
        )
    for word in feature.looks if earlier.draw == feature.draw else ():
        if _seen(word) in map(_seen, earlier.looks):
            place.at("values").refuse(
                _(
                    "{both} both show {word}, so cards would look alike: change one.",
                    both=both,
                    word=quoted(word),
                )
            )


def _seen(word: str) -> str:
    """A word without the differences that a reader would not notice."""
    plain = unicodedata.normalize("NFKC", word).casefold()
    return "".join(c for c in plain if unicodedata.category(c) != "Cf")


def _listed_cards(deck: Deck, written: object, place: Place) -> Cards:
    items, cards = place.items(written, _LARGEST_DECK), list[Card]()
    worded = any(item not in deck.cards for item in items)  # Labelling a whole deck is slow.
    with speaking(PLAIN):  # A file means the same whoever reads it.
        by_label = {deck.label(card).casefold(): card for card in deck.cards} if worded else {}
    for item in items:
        card = _card(deck, item, place, by_label)
        if card in cards:
            place.refuse(
                _("“{card}” is listed twice: remove one.", card=deck.label(card)),
                near=item,
            )
        cards.append(card)
    if deck.base == 3 and not any(matches(cards)):
        place.refuse(_("These cards hold no match: list more, or use every card."))
    return tuple(cards)


def _card(deck: Deck, item: object, place: Place, by_label: dict[str, Card]) -> Card:
    if not isinstance(item, str):
        first = deck.cards[0]
        place.refuse(f'Write each card in quotes, as "{first}" or "{deck.label(first)}".')
    if item in deck.cards:
        return item
    text = place.text(item, 200, required=True)
    if text.isdigit():
        digits = listing(range(deck.base), "or")
        place.refuse(
            f"{quoted(text)} is not a card: an id has one digit ({digits}) for each of the "
            f"{len(deck.features)} features.",
            near=item,
        )
    if card := by_label.get(text.casefold()):
        return card
    from tercet.cards import notation  # Slow to import, and no built-in game needs it.

    with place.blamed(near=item):
        card, *others = notation.read(text, [notation.Candidate("", deck)]).cards
    if others:
        place.refuse(f"{quoted(text)} is several cards: give each its own quotes.", near=item)
    return card
