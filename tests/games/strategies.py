"""Hypothesis strategies for valid game files of every sort."""

import json

from hypothesis import strategies as st

from tercet.cards.deck import every_card
from tercet.cards.looks import COLOURS, FRAMES, NUMBERS, SHADINGS, SHAPES
from tercet.cards.rule import third
from tercet.games.files import parse_game

_LOOKS = {
    "number": NUMBERS,
    "shape": SHAPES,
    "colour": (*COLOURS, "#00a0b0"),
    "shading": SHADINGS,
    "frame": FRAMES,
}
# Latin, Greek and Cyrillic, which the bundled fonts cover, and characters that markup would take.
_WORDS = (
    ("chat", "le petit chien", "oiseau"),
    ("ich", "du", "Schmetterlingsflügel"),
    ("кошка", "собака", "ёж"),
    ("ήλιος", "θάλασσα", "βουνό"),
    ("<b>&amp;", '#"x"$', "*it’s_"),
)
_TITLES = ("Our game", "Les trois mots", "Тройки", "<i>#1</i> & *co*")


@st.composite
def game_files(draw, plays=("circle", "race", "hunt"), most_features=5):
    """The text of a valid game file: any drawings, a full or listed deck, any play and claim."""
    drawings = draw(st.permutations([*_LOOKS, "word", "word", "word"]))
    drawings = drawings[: draw(st.integers(2, most_features))]
    words = draw(st.permutations(_WORDS))
    play = draw(st.sampled_from(plays))
    top = {"title": draw(st.sampled_from(_TITLES)), "play": play}
    cards = every_card(len(drawings))
    listed = draw(st.integers(0, 3)) == 3
    if listed:
        # Short lists, so that finding which tables they allow stays quick.
        some = st.lists(st.sampled_from(cards), min_size=4, max_size=11, unique=True)
        chosen = draw(some)
        cards = top["cards"] = list(dict.fromkeys([*chosen, third(*chosen[:2])]))
    elif play == "race":
        top["claim"] = draw(st.sampled_from(["set", "set", "chain", "ultra"]))
    options = {}
    if draw(st.booleans()):
        options["table"] = draw(st.integers(4, min(15, len(cards))))
    if play == "circle":
        options["judge"] = draw(st.sampled_from(["group", "screen"]))
        options["circuits"] = draw(st.integers(0, 3))
    elif draw(st.booleans()):
        options["penalty"] = draw(st.sampled_from(["give-back", "minus-one", "lockout", "none"]))
    tables = [_lines(top), "[options]\n" + _lines(options)]
    for i, drawing in enumerate(drawings):
        feature = {"name": f"word {i + 1}", "draw": drawing, "values": words[i]}
        if drawing != "word":
            looks = draw(st.permutations(_LOOKS[drawing]))[:3]
            own_words = draw(st.integers(0, 3)) == 3
            feature |= {"name": drawing, "looks" if own_words else "values": looks}
        tables.append("[[features]]\n" + _lines(feature))
    return "\n".join(tables)


def games(**choices):
    """The games of `game_files`."""
    return game_files(**choices).map(lambda text: parse_game(text, "generated"))


def _lines(table):
    return "".join(f"{k} = {json.dumps(v, ensure_ascii=False)}\n" for k, v in table.items())
