"""One attempt to read some text as cards of one deck."""

from collections.abc import Iterator, Sequence
from itertools import product, zip_longest

from tercet.cards.deck import Deck
from tercet.cards.notation import faults
from tercet.cards.notation.codes import Order, decode
from tercet.cards.notation.faults import Entry, Fault
from tercet.cards.notation.lines import Column, Line, Sheet, sheet
from tercet.cards.notation.vocabulary import Meaning, Vocabulary, forms, tokens
from tercet.language import N_, listing


class Reading:
    """The entries found, the lines taken for titles, and how much of the text made `sense`.

    The cards of a `numbered` deck may go by their numbers. `order` is that of the features in a
    code, if it was given. Words that are `taken` for a value have no other meaning.
    """

    def __init__(
        self, deck: Deck, numbered: bool, order: Order | None, taken: dict[str, Meaning]
    ) -> None:
        self.deck, self.numbered, self.order, self.taken = deck, numbered, order, taken
        self.known = Vocabulary(deck)
        self.known.meanings |= {form: {taken[word]} for word in taken for form in forms(word)}
        self.width = len(deck.features)
        self.digits = frozenset("0123"[: deck.base])
        self.digits_named = listing(sorted(self.digits), "or")
        self.entries: list[Entry] = []
        self.titles: list[int] = []
        self.unused: list[Column] = []
        self.said: set[str] = set()
        self.from_one = False
        self.sense = 0

    def read(self, text: str, lines: list[Line]) -> "Reading":
        if table := sheet(text, lines, self.known):
            self._read_sheet(table)
        else:
            self._read_lines(lines, titled=True)
            self._take_count()
        coded = [entry for entry in self.entries if entry.code]
        cards = decode(self.known, [entry.code for entry in coded], self.order)
        for entry, card in zip(coded, cards, strict=True):
            entry.card = card
        present = set(self.deck.cards)
        for entry in self.entries:
            if isinstance(entry.card, str) and entry.card not in present:
                message = N_("{text} means “{card}”, which this deck lacks.")
                entry.card = Fault(message, card=self.deck.label(entry.card))
        return self

    @property
    def faults(self) -> int:
        return sum(isinstance(entry.card, Fault) for entry in self.entries)

    def _read_sheet(self, table: Sheet) -> None:
        self.titles = [line.number for line in table.above]
        for line in table.above:
            if line.text.isdecimal() or self._is_title(line, tokens(line.text), []):
                continue
            alone = Reading(self.deck, False, self.order, {}).read("", [line])
            if alone.faults < len(alone.entries):
                fault = Fault(
                    N_("{text} is above the header: move it below, or start its line with #.")
                )
                self.entries.append(Entry(line.number, line.text, fault))
        self.sense += table.named
        self.unused = table.unused
        if not table.by_feature:
            self._read_lines(table.lines, titled=False)
            return
        self.order = tuple(range(self.width))
        rows = [[self._symbol(cell) for cell in line.cells] for line in table.lines]
        self.said.update(*rows)
        self.from_one = self._count_from_one(rows)
        rows = [self._from_zero(row) for row in rows]
        symbols = [symbol for row in rows for symbol in row]
        as_ids = "0" in symbols and 4 * sum(s in self.digits for s in symbols) >= 3 * len(symbols)
        for line, row in zip(table.lines, rows, strict=True):
            entry = Entry(line.number, line.text)
            if as_ids or self.from_one:
                self.sense += sum(symbol in self.digits for symbol in row)
                fault = Fault(
                    N_("{text} needs {digits} for each feature, as the other lines have."),
                    digits=self.digits_named,
                )
                entry.card = "".join(row) if self.digits.issuperset(row) else fault
            else:
                self.sense += sum(bool(self.known.values(*each)) for each in enumerate(row))
                entry.code = row
            self.entries.append(entry)

    def _take_count(self) -> None:
        """A number on a line of its own, above cards that are not numbers, says how many follow."""
        if len(self.entries) < 2:
            return
        first, *rest = self.entries
        is_id = len(first.text) == self.width and self.digits.issuperset(first.text)
        if is_id or not first.text.isdecimal() or len(first.text) > 3 or first.line == rest[0].line:
            return
        if any(entry.text.isdigit() and len(entry.text) < 3 for entry in rest):
            return
        if int(first.text) == len(rest):
            self.titles.append(self.entries.pop(0).line)
        elif isinstance(first.card, Fault) and not any(
            isinstance(entry.card, Fault) for entry in rest
        ):
            first.card = Fault(
                N_("{text} is neither a card nor the number that follow, {count}."), count=len(rest)
            )

    def _count_from_one(self, rows: list[list[str]]) -> bool:
        """Whether several cards have a digit that no id has, and none has a 0."""
        rows = [row for row in rows if len(row) == self.width and "".join(row).isdecimal()]
        digits, top = {digit for row in rows for digit in row}, str(self.deck.base)
        shifted = top in digits and digits <= self.digits - {"0"} | {top}
        return shifted and len(rows) > 1 and not any(map(self._ways, rows))

    def _from_zero(self, row: Sequence[str]) -> list[str]:
        lower = dict(zip("1234", "0123", strict=True)) if self.from_one else {}
        return [lower.get(symbol, symbol) for symbol in row]

    def _symbol(self, cell: str) -> str:
        words = tokens(cell)
        return " ".join(self.known.phrases(words) if len(words) > 1 else words)

    def _read_lines(self, lines: list[Line], *, titled: bool) -> None:
        words = [tokens(" ".join(line.cells)) for line in lines]
        zeros = len(lines) > 1 and any("0" in each for each in words)
        ids = [list(word) for each in words for word in each if word.isdecimal()]
        self.from_one = self._count_from_one(ids + words)
        for line, each, below in zip_longest(lines, words, words[1:]):
            if titled and below and not self.entries and self._is_title(line, each, below):
                self.titles.append(line.number)
            elif self._is_spread_code(each, zeros or self.from_one):
                self.entries.append(self._single(line.number, line.text, "".join(each)))
            else:
                self.entries += [self._entry(line, card) for card in self._cards_on(line)]

    def _is_title(self, line: Line, words: list[str], below: list[str]) -> bool:
        """Prose, and not a card with a slip in it, whose loss would shift every position."""
        if line.text.isupper() and all(len(word) == self.width for word in words + below):
            return False
        said = [word for word in self.known.phrases(words) if word not in ("a", "an")]
        values = [word for word in said if word in self.known.meanings]
        prose = [w for w in said if w not in values and w.isalpha() and len(w) > 1]
        codes = [w for w in said if w not in values and self._resembles_code(w)]
        features = {i for word in values for i, _ in self.known.meanings[word]}
        if not prose or any(not code.isdigit() for code in codes):
            return False
        if len(said) == self.width and all(map(self._resembles_value, said)):
            return False
        opens_like_a_card = said[0] in values or (said[0].isdigit() and len(said[0]) == 1)
        return not opens_like_a_card and len(features) < 2 and len(codes) <= len(prose)

    def _resembles_value(self, word: str) -> bool:
        from difflib import get_close_matches  # Slow to import, and only titles need it.

        return bool(get_close_matches(word[:80], self.known.meanings))

    def _resembles_code(self, word: str) -> bool:
        if not word.isalpha():
            return word.isalnum() and abs(len(word) - self.width) <= 1 and len(word) > 1
        if any(all(map(str.isdigit, letters)) for letters in self.known.letters):
            return False  # This deck's codes have a digit.
        return len(word) == self.width and self._letters_in(word) >= self.width - 1

    def _letters_in(self, word: str) -> int:
        return sum(any(symbol in letters for letters in self.known.letters) for symbol in word)

    def _is_spread_code(self, words: list[str], zeros: bool) -> bool:
        """A code with a cell for each symbol: `3,D,T,G`, or `0,1,1,2` but never `1,4,7`."""
        if len(words) != self.width or any(len(word) > 1 for word in words):
            return False
        if all(word.isdigit() for word in words):
            return zeros
        return not all(word in self.known.meanings for word in words)

    def _cards_on(self, line: Line) -> list[list[str]]:
        """Each card's words. Commas also fall inside cards, so they count only as a last resort."""
        cells = [list(self.known.phrases(tokens(cell))) for cell in line.cells]
        cards = list(self._runs([word for cell in cells for word in cell]))
        if all(len(words) == self.width for words in cards):
            return cards
        cards = []
        for cell in cells:
            for n, run in enumerate(self._runs(cell)):
                if cards and not n and self._ways(cards[-1] + run):
                    cards[-1] += run
                else:
                    cards.append(run)
        return cards

    def _runs(self, said: list[str]) -> Iterator[list[str]]:
        """A card ends where a feature comes round again."""
        run: list[str] = []
        for word in said:
            if run and not self._ways([*run, word]):
                yield run
                run = []
            run.append(word)
        if run:
            yield run

    def _ways(self, words: Sequence[str]) -> list[tuple[Meaning, ...]]:
        """Each way in which all these words can describe one card."""
        if len(words) > self.width:
            return []
        ways = product(*(self.known.meanings.get(word, ()) for word in words))
        return [way for way in ways if len(dict(way)) == len(way)]

    def _entry(self, line: Line, words: list[str]) -> Entry:
        word = words[0]
        self.said.update(words)
        if len(words) == 1 and (word not in self.known.meanings or word.isdigit()):
            return self._single(line.number, _as_typed(word, line.text), word)
        self.sense += len(words)
        ways = self._ways(words)
        if order := self.order:  # A word that two features share is placed by the order given.
            ways = [
                w for w in ways if [i for i, _ in w] == [i for i in order if i in dict(w)]
            ] or ways
        unsaid = [f for i, f in enumerate(self.deck.features) if i not in dict(ways[0])]
        if not unsaid:
            cards = {"".join(str(value) for _, value in sorted(way)) for way in ways}
            cards = cards.intersection(self.deck.cards) or cards
        elif len(self.deck.cards) < self.deck.base**self.width:
            # Fewer words may single out a listed card.
            cards = {c for c in self.deck.cards for w in ways if all(int(c[i]) == v for i, v in w)}
        else:
            cards = set()
        text = " ".join(words)
        if unsaid and len(cards) != 1:
            fault = Fault(N_("{text} needs its {features}."), features=faults.with_values(unsaid))
            return Entry(line.number, text, fault)
        return Entry(line.number, text, faults.one_of(self.deck, cards))

    def _single(self, line: int, text: str, word: str) -> Entry:
        """A card in one word: its id, its number or a code."""
        count = len(self.deck.cards)
        is_number = len(word) < 3 and word.isdecimal() and 1 <= int(word) <= count
        # With two features, “01” is an id, and it is not card 1.
        if self.numbered and is_number and not (self.width == 2 and word[0] == "0"):
            self.sense += 1
            return Entry(line, text, self.deck.cards[int(word) - 1])
        if len(word) == self.width and self.digits.issuperset(id := self._from_zero(word)):
            self.sense += self.width
            digits = sorted(zip(self.order or range(self.width), id, strict=True))
            return Entry(line, text, "".join(digit for _, digit in digits))
        if len(word) == self.width and not word.isdigit() and self._resembles_code(word):
            self.sense += self._letters_in(word)
            return Entry(line, text, code=word)
        return Entry(line, text, self._unknown(word))

    def _unknown(self, word: str) -> Fault:
        if self.numbered and word.isdigit() and len(word) < 3:
            return faults.no_such_number(self.deck)
        if not word[0].isdigit():
            return faults.UnknownWord(word, self.deck)
        if not word.isdigit():
            message = N_("{text} is not a card: a code has {width} symbols, one a feature.")
        elif len(word) < self.width and self.digits.issuperset(word):
            message = N_(
                "{text} is not a card: an id is {width} digits, each {digits} (a spreadsheet drops "
                "leading zeros unless the column is text)."
            )
        else:
            message = N_("{text} is not a card: an id is {width} digits, each {digits}.")
        return Fault(message, width=self.width, digits=self.digits_named)


def _as_typed(word: str, text: str) -> str:
    start = text[:2000].lower().find(word)
    return word if start < 0 else text[start : start + len(word)]
