"""What has just happened, and how a game ended, in whole sentences."""

from collections.abc import Iterable

from tercet.cards.deck import Cards
from tercet.errors import counted
from tercet.games.log import events as e
from tercet.games.log.state import RoomState
from tercet.games.views.guide import one
from tercet.language import listing

_CIRCLE_ENDINGS: dict[e.Ending, str] = {
    "circuits": "Everyone has had their turns.",
    "time": "The agreed time is up.",
    "gave-up": "You chose to finish here.",
}


def news(state: RoomState) -> str:
    said = [_told(state, event) for event in state.latest]
    laid = [event for event in state.latest if isinstance(event, e.Laid)]
    # A deal or a refill is expected. Any other laying is the table growing.
    grown = laid[1:] if isinstance(state.latest[0], e.Taken | e.Started | e.Laid) else laid
    if grown and state.phase == "playing":
        more = sum(len(event.dealt) for event in grown)
        why = "There was nothing to find"
        if isinstance(state.latest[0], e.Asked | e.Attended | e.Left):
            alone = len(state.people) == 1
            why = f"{_names(state, state.people) if alone else 'Everyone'} asked"
        said.append(f"{why}, so the table has {counted(more, 'more card')}.")
    return " ".join(filter(None, said))


def result(state: RoomState) -> str | None:
    ended = state.ended
    if ended is None:
        return None
    if ended.why == "abandoned":
        return "Everyone left, so the game has ended."
    if state.game.play == "circle":
        found, key = len(set(state.circle.found) & set(ended.shown)), len(ended.shown)
        if ended.why == "all-found":
            return f"Together you found every trio: all {key}."
        slips = len(state.circle.found) - found
        return (
            f"{_CIRCLE_ENDINGS[ended.why]} Together you found {found} of the "
            f"{counted(key, 'trio')}. You need not find them all: this is a complete game."
        ) + (f" Your list also has {slips} that the key does not." if slips else "")
    score = counted(max(state.tally.scores.get(s, 0) for s in ended.winners), state.game.noun)
    if len(ended.winners) > 1:
        return f"It is a draw: {_names(state, ended.winners)} have {score} each."
    name = _names(state, ended.winners)
    return f"{name} wins with {score}." if len(state.seats) > 1 else f"{name} ends with {score}."


def numbers(state: RoomState, cards: Cards) -> list[int]:
    """The numbers that a circle's cards bear."""
    return sorted(state.places.index(card) + 1 for card in cards)


def introduction(state: RoomState, intro: e.Introduced) -> str:
    features = state.game.deck.features
    if not intro.step:
        cards = listing(numbers(state, intro.cards))
        return f"Look at cards {cards} together. First compare their {features[0].name}."
    if intro.step < len(features):
        return f"Now compare their {features[intro.step].name}."
    return "Every feature is all the same or all different, so these three are a trio."


def _told(state: RoomState, event: e.Event) -> str:
    noun = state.game.noun
    match event:
        case e.Taken(seat):
            return f"{_name(state, seat)} found {one(noun)}."
        case e.Laid():
            return "The cards are on the table." if len(event.dealt) == event.size else ""
        case e.Missed():
            return _missed(state, event)
        case e.Called(seat):
            return f"{_name(state, seat)} called “Set!”"
        case e.Repeated():
            return "That one has been found already. It costs nothing."
        case e.Asked(seat, True) if seat in state.tally.asking:
            return f"{_name(state, seat)} asks for three more cards."
        case e.GaveUp(seat, True) if state.phase == "playing":
            return f"{_name(state, seat)} would like to finish."
        case e.Hinted(()):
            return f"There is no {noun} here. Ask for more cards."
        case e.Hinted(cards):
            labels = "; ".join(map(state.game.deck.label, cards))
            return f"A hint: there is {one(noun)} with {labels}."
        case e.Joined(name):
            return f"{_isolated(name)} joined."
        case e.Left(seat, removed):
            name = _name(state, seat)
            return f"The host removed {name}." if removed else f"{name} left."
        case e.Locked(on):
            return "The room is locked." if on else "The room is open."
        case e.OptionsSet():
            return "The host changed the options."
        case e.Paused(on):
            return "The game is paused." if on else "Play goes on."
        case e.Proposed(cards):
            return f"Cards {listing(numbers(state, cards))} are proposed. Does the group agree?"
        case e.Judged():
            return _judged(state, event)
        case e.Passed():
            return "The turn is passed."
        case e.Turned(seat):
            return f"It is {_name(state, seat)}’s turn."
    return ""


def _missed(state: RoomState, event: e.Missed) -> str:
    name, noun = _name(state, event.seat), state.game.noun
    fault = f"That is not {one(noun)}." if event.cards else "Time ran out."
    if event.until is not None:
        return f"{fault} {name} waits five seconds."
    if not event.points:
        return f"{fault} It costs {name} nothing."
    if state.options.penalty == "give-back":
        return f"{fault} {name} gives back {one(noun)}."
    return f"{fault} {name} loses a point."


def _judged(state: RoomState, event: e.Judged) -> str:
    cards = listing(numbers(state, event.cards))
    if event.outcome == "accepted":
        return f"Cards {cards} go on the list: a tick for the group."
    if event.outcome == "repeat":
        return f"Cards {cards} are on the list already. Nothing is lost."
    return f"Not this time for cards {cards}. Nothing is lost."


def _names(state: RoomState, seats: Iterable[int]) -> str:
    return listing(_name(state, seat) for seat in seats)


def _name(state: RoomState, seat: int) -> str:
    return _isolated(state.players[seat].name)


def _isolated(name: str) -> str:
    """Keep a right-to-left name from reordering the sentence that it stands in."""
    return name if name.isascii() or max(name) < "\u0590" else f"\u2068{name}\u2069"
