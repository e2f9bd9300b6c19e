"""The fixed phrases of printed pages. The templates hold no words, and ask for these by name."""

from tercet.language import _, cached, pgettext

RULER_MM = 50

# These places are left open, for `say` in templates/base.typ to fill with more than text.
_OPEN = {name: f"{{{name}}}" for name in ("number", "letter", "code", "blank", "name", "label")}


@cached(16)
def phrases(noun: str) -> dict[str, str]:
    """`noun` is what the reader is to find."""
    return {
        "card": _("Card {number}", **_OPEN),
        "card-leading": _("Card {number}:", **_OPEN),
        "card-and-label": pgettext("a card’s number, then its label", "{name}: {label}", **_OPEN),
        "corner-mark": _("Corner mark"),
        "corner-marks": _("The corner mark gives the colour:"),
        "your-answers": _("Your answers"),
        "same": pgettext("a feature’s result", "same"),
        "different": pgettext("a feature’s result", "different"),
        "mixed": pgettext("a feature’s result", "two and one"),
        "yes": _("yes"),
        "no": _("no"),
        # For rules.typ
        "corner-note": _("The mark in a card’s corner stands for its colour."),
        "how-to-play": _("How to play"),
        "making": _("Making the cards."),
        "penalties": _("Or agree another cost for a wrong call"),
        "for-the-host": _("For the host"),
        "examples": _("Examples"),
        "questions": _("Talk about it afterwards"),
        "script": _("Script to read aloud"),
        "first-say": _("First say"),
        "then-read": _("Then read the cards"),
        "to-draw": _("Cards to draw"),
        "to-draw-task": _("Copy each picture onto a blank card, and tick it off."),
        "spoken-order": _("An order that is easy to remember"),
        "spoken-task": _(
            "Say one row at a time, and have it said back. Only the nine bold words need learning, "
            "and each row is the one above, moved along by one place."
        ),
        # For tactile.typ
        "helper": _("For the helper"),
        # For cutting.typ
        "ruler-long": _("This ruler is {mm} mm long when printed at 100%.", mm=RULER_MM),
        "ruler-medium": _("The ruler is {mm} mm at 100%.", mm=RULER_MM),
        "ruler-short": _("{mm} mm at 100%", mm=RULER_MM),
        # For records.typ
        "checking": _("Checking sheet"),
        "each-turn": _("Each turn"),
        "turn-ringed": _(
            "Write the three card numbers and ring the result of each check. For a pass, write "
            "nothing."
        ),
        "turn-lettered": _(
            "Write the three card numbers. For each feature write S (all the same), D (all "
            "different) or X (two and one)."
        ),
        "cards": _("Cards"),
        "holds": _("{Noun}?", noun=noun),
        "list": _("The recorder’s list"),
        "list-task": _(
            "List each accepted {noun} once, lowest number first, and give the group a tick for "
            "it.",
            noun=noun,
        ),
        "ticks": _("The group’s ticks:"),
        "some-is-enough": _("Finding only some is a complete game."),
        "term": _("Our term"),
        "term-task": _("After each game, give the group a tick for each trio on its list."),
        "date": _("Date"),
        "scores": _("Score sheet"),
        "scores-task": _("After each game, write down everyone’s score and ring the highest."),
        "player": _("Player"),
        "game": _("Game {number}", **_OPEN),
        "wins": _("Wins"),
        "host-key": _("Host key"),
        "why": _("Why?"),
        "numbers": _("Numbers"),
        "all-same": _("All the same"),
        "all-different": _("All different"),
        # For worksheets.typ
        "pupil": _("Name {blank}", **_OPEN),
        "kit-code": _("Kit code {code}", **_OPEN),
        "reprint-code": _("Reprint code {code}", **_OPEN),
        "read-aloud": _("The cards, to read aloud"),
        "check": _("Is this {a_noun}?", noun=noun),
        "check-task": _("Tick one box for each feature, then decide."),
        "check-answer": _("{A_noun}?", noun=noun),
        "missing": _("Which card is missing?"),
        "missing-task": _(
            "Ring the card that completes each {noun}. Where there is none to choose, draw it or "
            "write it down.",
            noun=noun,
        ),
        "missing-card": pgettext("in place of a missing card", "?"),
        "worksheet-key": _("Worksheet key"),
    }
