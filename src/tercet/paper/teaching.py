"""The pages of a kit that teach: the rules with worked examples, and the script to read aloud."""

from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from tercet.cards.rule import Verdict, third
from tercet.games.game import Game
from tercet.games.options.choices import penalties
from tercet.games.views import guide
from tercet.language import listing
from tercet.paper.choices import KitChoices
from tercet.paper.faces import cues, explained, legend, sentence
from tercet.paper.press import Part
from tercet.paper.tables import Edition

_HELP = (
    "For a gentle start, look at the first example together, one feature at a time, before "
    "anyone searches.",
    "A helper can read the labels aloud.",
    "The host keeps the key, a separate sheet, out of sight until the end.",
)


def rules_page(printed: Edition, choices: KitChoices, cut: bool) -> Part:
    """`cut` says whether the cards are to be cut out, or lie on a board."""
    game = printed.game
    circle = game.play == "circle"
    others = [text for name, text in penalties().items() if name != game.options.penalty]
    return {
        "kind": "rules",
        "summary": game.summary,
        "facts": [
            [name, text]
            for name, text in [
                ("Players", game.players),
                ("Time", game.time),
                ("Bring", _bring(printed, choices, cut)),
            ]
            if text
        ],
        "legend_title": "The features, to read together" if circle else "The features",
        "legend": legend(game.deck, choices),
        "cued": bool(cues(game.deck, choices)),
        "steps": to_builtins(game.way.rules(game, game.options)),
        "examples": _examples(printed),
        "help": _HELP if circle else (),
        "penalties": () if circle else others,
        "questions": guide.questions(game),
        "making": _making(game, choices) if cut else "",
        "credit": game.credit,
    }


def script_page(printed: Edition) -> Part:
    """What a helper says, so that someone who cannot read the cards plays on equal terms."""
    game = printed.game
    features = [f"{sentence(f.name)}: {listing(f.values, 'or')}." for f in game.deck.features]
    if game.play == "race":
        advice = (
            "Lay the cards in rows and number their places as you would read a page. Read each "
            "card’s place, then its label, and let nobody call until you have finished. When new "
            "cards arrive, read only those. A call can name places instead of pointing. "
            "For example:"
        )
        shown, word = printed.cards[:3], "Place"
    else:
        advice = (
            "Read every card slowly, its number first, and again whenever anyone asks. When "
            "someone names cards, read just those, then one feature of them at a time."
        )
        shown, word = printed.cards, "Card"
    return {
        "kind": "script",
        "opening": f"Every card has {len(features)} features.",
        "features": features,
        "advice": advice,
        "lines": [[f"{word} {n}", game.deck.label(card)] for n, card in enumerate(shown, 1)],
    }


def _examples(printed: Edition) -> list[dict[str, Any]]:
    game = printed.game
    if game.play == "circle":
        verdicts = guide.examples(game, printed.cards)
        return [
            _example(game, v) | {"numbers": [printed.cards.index(card) + 1 for card in v.cards]}
            for v in verdicts
        ]
    # A hunt's examples come from the rest of the deck, so they give none of its answers away.
    rest = tuple(card for card in game.deck.cards if card not in printed.cards)
    verdicts = guide.examples(game, rest) or guide.examples(game)
    examples = [_example(game, verdict) for verdict in verdicts]
    if game.kind.reuse and verdicts:
        last = verdicts[0].cards
        table = tuple(card for card in reversed(game.deck.cards) if card not in last)
        for following in game.kind.find(table, last):
            summary = f"This {game.noun} could follow: its first card is from the one above."
            link = _example(game, replace(game.kind.judge(game.deck, following), checks=()))
            examples.insert(1, link | {"summary": summary})
            break
    return examples


def _example(game: Game, verdict: Verdict) -> dict[str, Any]:
    # A claim of more than three cards is judged in pairs, by the card that would complete them.
    needed = third(*verdict.cards[:2]) if verdict and len(verdict.cards) > 3 else None
    words = {"summary": guide.summary(game, verdict), "numbers": None, "needed": needed}
    return explained(verdict) | words


def _bring(printed: Edition, choices: KitChoices, cut: bool) -> str:
    game = printed.game
    things = [f"the {len(printed.cards)} cards", "scissors"] if cut else ["the board"]
    things += _pens(game, choices)
    things += ["the checking sheet"] if game.play == "circle" else []
    things += ["a pencil"] if game.play != "race" else []
    return sentence(listing(things))


def _pens(game: Game, choices: KitChoices) -> list[str]:
    if not choices.blank and choices.ink != "outline":
        return []
    colours = [f.values for f in game.deck.features if f.draw == "colour"]
    return [f"three pens ({', '.join(colours[0])})"] if colours else ["a pen"]


def _making(game: Game, choices: KitChoices) -> str:
    steps = [
        "Print at 100% (actual size), not “fit to page”, and check the 50 mm ruler by the cards."
    ]
    if choices.backs:
        steps.append("Print on both sides, turning on the long edge.")
    if choices.blank:
        steps.append("Draw one card for each line of the list.")
    elif choices.ink == "outline":
        named = any(feature.draw == "colour" for feature in game.deck.features)
        steps.append("Colour each card as its words say." if named else "Colour the shapes in.")
    steps.append("Cut along the lines, with help for anyone who finds scissors hard.")
    return " ".join(steps)
