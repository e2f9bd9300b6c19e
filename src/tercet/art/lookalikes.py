"""Finding values that an ink would show alike, and drawing the emoji among words in black."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from tercet.art.pictures import deck_pixels
from tercet.cards.deck import Deck, Feature
from tercet.errors import quoted
from tercet.language import _
from tercet.pictures import EMOJI, SAME, SAME_IN_BLACK, clean_picture, emoji_file, look_the_same

_MOST_COMPARED = 3  # Emoji in a word. Each takes a moment to draw.


def black_emoji(texts: Iterable[str]) -> dict[str, bytes]:
    """A PNG in black ink of each emoji in some texts. A font would print them in colour."""
    found = sorted({emoji for text in texts for emoji in EMOJI.findall(text)})
    return {e: clean_picture(file.read_bytes()).lines for e in found if (file := emoji_file(e))}


def same_values(deck: Deck, ink: str) -> Iterator[tuple[int, int, int]]:
    """Each feature's place, with two digits that a player could not tell apart on its cards."""
    files = [pixels.data for pixels in deck_pixels(deck, ink)]
    within = SAME if ink == "colour" else SAME_IN_BLACK
    for i, feature in enumerate(deck.features):
        for a, b in combinations(sorted({int(card[i]) for card in deck.cards}), 2):
            if feature.pictures:
                same = look_the_same(files[a], files[b], within)
            else:
                same = ink != "colour" and _same_in_black(feature.looks[a], feature.looks[b])
            if same:
                yield i, a, b


def sameness(feature: Feature, a: int, b: int, ink: str) -> str:
    one, other = quoted(feature.words[a]), quoted(feature.words[b])
    if ink == "colour":
        return _("{one} and {other} look the same: change one.", one=one, other=other)
    return _(
        "{one} and {other} look the same in black ink: change one, or print in colour.",
        one=one,
        other=other,
    )


def _same_in_black(word: str, other: str) -> bool:
    """Whether two words differ only in the colours of their emoji."""
    if EMOJI.split(word) != EMOJI.split(other):
        return False
    pairs = zip(EMOJI.findall(word), EMOJI.findall(other), strict=True)
    differing = [(a, b) for a, b in pairs if a != b][:_MOST_COMPARED]
    files = black_emoji(emoji for pair in differing for emoji in pair)
    return all(
        a in files and b in files and look_the_same(files[a], files[b], SAME_IN_BLACK)
        for a, b in differing
    )
