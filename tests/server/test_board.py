"""The board lays cards from wherever they are named, and uncovers what some of them come to."""

import json

import pytest

from tercet import board
from tercet.errors import TercetError
from tercet.language import speaking, wording
from tercet.offline.engine import Engine
from tercet.paper.choices import WorksheetChoices
from tercet.paper.codes import write_code
from tercet.paper.worksheet_cards import sheets
from tests.rooms.memory_store import MemoryStore
from tests.server.conftest import GAMES
from tests.server.school import Lesson

KEY = "123 147 159 168 249 258 267 348 357 369 456 789"


def lay(**wanted):
    return board.lay(board.Wanted(**wanted), GAMES)


def uncover(game, *cards, table=()):
    return board.uncover(board.Chosen(cards, table=table, game=game), GAMES)


@pytest.mark.parametrize("code", ["ar", "uk", "zh"])
def test_typed_cards_are_read_and_refused_in_the_teachers_language(code):
    deck = GAMES["set81"].deck
    cards = deck.cards[::20]
    with speaking(wording(code)):
        typed = "\n".join(map(deck.label, cards))
        assert tuple(lay(text=typed).tables[0].cards) == cards
        with pytest.raises(TercetError, match=r"^[^A-Za-z]*6[^A-Za-z]*banana[^A-Za-z]+$"):
            lay(text=f"{typed}\nbanana")
        short = GAMES["set27"].deck.label("200")
        with pytest.raises(TercetError, match=rf"^[^A-Za-z]*“{short}”[^A-Za-z]+$") as refusal:
            lay(text=f"{typed}\n{short}")
        assert deck.features[3].label in str(refusal.value)


def test_trios_comes_with_its_key_and_new_cards_with_another():
    [usual], [fresh] = lay().tables, lay(new_cards=True).tables
    assert " ".join("".join(map(str, match)) for match in usual.matches) == KEY
    assert set(fresh.cards) != set(usual.cards)
    assert len(fresh.matches) == 12
    assert lay(cards=fresh.cards).tables == [fresh]


@pytest.mark.parametrize("game", GAMES)
def test_every_listed_match_holds_and_is_found_again_from_all_but_one_card(game):
    laid = lay(game=game, cards=GAMES[game].deck.cards[:9])
    [table] = laid.tables
    assert table.matches
    assert set(table.cards) <= set(laid.art)
    for match in table.matches[:5]:
        cards = [table.cards[number - 1] for number in match]
        assert uncover(game, *cards).verdict.holds
        if len(cards) == laid.guide.claim_size:
            whole = uncover(game, *cards[:-1], table=table.cards).verdict
            assert whole.holds
            assert set(cards[:-1]) < set(whole.cards) <= set(table.cards)
    assert len(lay(game=game).tables[0].cards) == GAMES[game].options.table


def test_a_third_that_is_not_on_the_table_comes_with_its_picture():
    answer = uncover("set81", "0000", "0121")
    assert answer.verdict.cards == ("0000", "0121", "0212")
    assert answer.art["0212"].label == GAMES["set81"].deck.label("0212")


def test_a_worksheet_s_code_finds_its_game_and_questions():
    game = GAMES["set27"]
    [sheet] = sheets(game, WorksheetChoices(kind="missing", seed="x"))
    laid = lay(code=write_code(game.deck, sheet).lower())
    assert laid.guide.id == "set27"
    assert [table.cards for table in laid.tables] == list(sheet.questions())


@pytest.mark.parametrize(
    ("game", "text", "found", "cards"),
    [
        ("trios", "1 red solid diamond\n2 green striped ovals", "set81", ("0000", "1111")),
        ("ultra", "0000, 1111", "ultra", ("0000", "1111")),
        ("trios", "1 4", "trios", ("000", "101")),
        ("trios", "1 circle double frame", "trios", ("002",)),
    ],
)
def test_typed_cards_keep_the_game_if_it_has_them(game, text, found, cards):
    laid = lay(game=game, text=text)
    assert (laid.guide.id, laid.tables[0].cards) == (found, cards)


@pytest.mark.parametrize(
    ("wanted", "why"),
    [
        ({"game": "set81", "text": "2 red striped ovols"}, "Did you mean “oval”"),
        ({"code": "nonsense"}, "has a slip"),
        ({"cards": ("000", "000")}, "each card once"),
        ({"cards": ("9",)}, "no card “9”"),
        ({"game": "set81", "cards": GAMES["set81"].deck.cards}, "1 to 36 cards"),
        ({"game": "chess"}, "no game “chess”"),
    ],
)
def test_what_cannot_be_laid_is_explained(wanted, why):
    with pytest.raises(TercetError, match=why):
        lay(**wanted)


def test_too_few_cards_are_refused_and_a_long_list_is_cut():
    with pytest.raises(TercetError, match="exactly three"):
        uncover("trios", "000")
    [table] = lay(game="set27", cards=GAMES["set27"].deck.cards).tables
    assert (len(table.matches), table.more) == (100, True)


async def test_a_group_s_table_is_shown_in_the_teacher_s_pause(site):
    lesson = await Lesson(site).open(pupils=1, options={"countdown": 0})
    [group] = (await lesson.get())["groups"]

    async def shown(status):
        response = await site.http.post(
            "/api/board", json={"room": group["room"]}, headers=lesson.teacher
        )
        assert response.status == status
        return await response.json()

    assert "no cards" in (await shown(400))["message"]
    await lesson.say("start")
    playing = await shown(200)
    await lesson.say("pause", on=True)
    assert await shown(200) == playing
    assert len(playing["tables"][0]["cards"]) == 12


async def test_the_static_site_has_the_board_too():
    answers = []
    engine = Engine(MemoryStore(), lambda _id, _status, text: answers.append(json.loads(text)))
    await engine.request(1, "/api/board", '{"game": "set27", "text": "000 111 222"}')
    await engine.request(2, "/api/board/uncover", '{"game": "set27", "cards": ["000", "111"]}')
    engine._maintaining.cancel()
    assert answers[0]["tables"][0]["matches"] == [[1, 2, 3]]
    assert answers[1]["verdict"]["cards"] == ["000", "111", "222"]


def test_the_most_cards_of_dots_get_their_first_hundred_sets():
    [table] = lay(game="projective", cards=GAMES["projective"].deck.cards[-36:]).tables
    assert (len(table.matches), table.more) == (100, True)


def test_a_typed_spreadsheet_loses_no_column_that_matters():
    rows = "1,red,oval,solid\n2,red,oval,solid\n3,red,oval,open"
    laid = lay(game="set27", text=f"number,colour,shape,shading\n{rows}")
    assert (laid.guide.id, laid.tables[0].matches) == ("set81", [])
    with pytest.raises(TercetError, match="“tone”"):
        lay(text="number,colour,shape,tone\n1,red,oval,a\n2,red,oval,a\n3,red,oval,b")
    with pytest.raises(TercetError, match="separate tables"):
        lay(text="1DSR\n2DSR\n1OTG\n\n3DSR\n2OTP\n3SOP")
