"""`tercet print`: a game's kit, and its key where it has one."""

from typer import Option

from tercet.cli.options import GameName, LanguageOption, reader
from tercet.cli.printing import Folder, Ink, Large, Paper, Title, local_paper, write
from tercet.games.files import load_game
from tercet.language import _, speaking
from tercet.paper.choices import KitChoices, read_choices
from tercet.paper.kit import PRINTOUTS


def command(
    name: GameName,
    folder: Folder = None,
    paper: Paper = None,
    ink: Ink = "colour",
    large: Large = False,
    size: str = Option(
        "default", metavar="default|poker|small", help="The size of the cards. See also --large."
    ),
    backs: bool = Option(False, "--backs", help="Add backs, to print on both sides."),
    blank: bool = Option(False, "--blank", help="Blank cards, and pictures to copy."),
    board: bool = Option(False, "--board", help="All the cards on one page, with nothing to cut."),
    tactile: bool = Option(
        False, "--tactile", help="Cards to read by touch, for swell paper or string."
    ),
    weeks: str = Option(
        "", metavar="N", help="A term of Trios: new cards for each of up to 12 weeks."
    ),
    players: str = Option("", metavar="N", help="Make a class pack for so many players."),
    group_size: str = Option("", metavar="N", help="Players to a group in a class pack, if not 5."),
    title: Title = None,
    seed: str = Option("", metavar="S", help="Any word or number: a fresh Trios or hunt."),
    date: str = Option("", metavar="YYYY-MM-DD", help="The daily puzzle’s date, if not today."),
    lang: LanguageOption = None,
) -> None:
    look = {"paper": paper or local_paper(), "ink": ink, "large": large, "title": title}
    cards = {"size": size, "backs": backs, "blank": blank, "board": board, "tactile": tactile}
    pack = {"players": players, "group_size": group_size, "seed": seed, "date": date}
    game = load_game(name)
    with speaking(reader(lang, game.language)):
        choices = read_choices(KitChoices, look | cards | pack | {"weeks": weeks})
        documents = {
            f"{game.id}-{name}.pdf": PRINTOUTS[name](game, choices) for name in game.way.printouts
        }
        print(*write(folder, documents), sep="\n")
        print(_("Print at 100% (actual size), not “fit to page”."))
        if backs:
            print(_("Print on both sides, turning on the long edge."))
