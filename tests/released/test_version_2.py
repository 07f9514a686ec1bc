"""What version 2 stored and shared. Every release must open these files, so never edit them."""

import json
from urllib.parse import unquote

import pytest

from scoring.lines import Exchange, Movement, Order, Presence, Swap, is_head_start
from sheets.formats.document import read_sheet, write_house, write_sheet
from sheets.formats.move_link import read_code, write_link
from tests.support import FROZEN, FROZEN_V2
from tests.support.player import Player
from tests.support.typist import Typist

TOTALS = [49, 110, 20, 22]
HOUSE_RULES = {
    "rack_size",
    "bonus",
    "swap_blanks",
    "turn_seconds",
    "count_leftovers",
    "six_scoreless",
}


def frozen(name):
    return json.loads((FROZEN_V2 / f"{name}.json").read_text(encoding="utf-8"))


def opened(record):
    player = Player()
    player.stored = {key: record[key] for key in ("sheet", "draft", "history", "roster")}
    return player


def post(client, path, **members):
    return client.post(path, members, content_type="application/json").json()


def test_the_frozen_game_has_every_new_line_and_rule():
    sheet = read_sheet(frozen("classic")["sheet"])
    assert {Swap, Order} <= set(map(type, sheet.lines))
    assert {line.change for line in sheet.lines if isinstance(line, Presence)} == set(Movement)
    assert any(map(is_head_start, sheet.lines))
    assert write_house(sheet.setup.house).keys() == HOUSE_RULES


@pytest.mark.parametrize(
    ("folder", "name", "version"),
    [
        (FROZEN, "practice", 1),
        (FROZEN, "classic", 1),
        (FROZEN, "duplicate", 1),
        (FROZEN_V2, "classic", 2),
        (FROZEN_V2, "unsent", 2),
    ],
)
def test_a_stored_sheet_is_written_back_as_it_was_and_in_its_own_version(folder, name, version):
    document = json.loads((folder / f"{name}.json").read_bytes())["sheet"]
    assert write_sheet(read_sheet(document)) == document | {"version": version}


def test_the_game_opens_with_its_result_and_its_undo():
    player = opened(frozen("classic")).post()
    assert player.totals == TOTALS
    assert player.attributes(".podium [data-total]", "data-total") == ["2", "1", "4", "3"]
    assert "Player 1 to play" in player.tap("undo").text


def test_unsent_taps_go_on_from_the_stored_draft():
    record = frozen("unsent")
    player = opened(record).post()
    assert (player.totals, player.offers("swap-blank")) == (TOTALS, [None])
    player.post(*({key: tap[key] for key in tap.keys() - {"names"}} for tap in record["taps"]))
    assert (player.notice, player.totals, player.stored["roster"]) == ("", [*TOTALS, 22 + 14], 1)
    swap, exchange, *_, play = player.sheet.lines[len(record["sheet"]["lines"]) :]
    assert swap.square.name == "D15"
    assert exchange == Exchange(("Q", "V"), rack=tuple("AEQRSTV?"))
    assert play.rack == tuple("AEIMNORT")
    assert player.attributes(".totals .away [data-total]", "data-total") == ["3", "4"]


def test_the_games_of_the_backup_are_listed(client):
    games = [json.loads(game["text"]) for game in frozen("backup")["games"]]
    assert games == [frozen("classic"), frozen("unsent")]
    listed = post(client, "/games/describe/", games=games)["games"]
    assert [game["state"] for game in listed] == ["finished", "running"]
    for game in listed:
        figures = [(each["seat"], each["total"], each["earned"]) for each in game["players"]]
        assert figures == [(2, 110, 70), (1, 49, 49), (4, 22, 2), (3, 20, 20)]


def test_the_game_link_opens(client):
    fragment = (FROZEN_V2 / "game-link.txt").read_text().strip().partition("#")[2]
    read = post(client, "/games/link/read/", fragment=fragment)
    assert read["sheet"] == frozen("classic")["sheet"]


@pytest.mark.parametrize(("link", "title"), frozen("links").items())
def test_a_move_link_keeps_its_score_on_its_page_and_when_it_is_edited(client, link, title):
    assert title in client.get(link).text
    code = link.removeprefix("/move/")
    assert write_link(*read_code(unquote(code))) == link
    typist = Typist()
    typist.stored = post(client, "/games/move/read/", code=code)
    assert typist.post().total == int(title.split()[-1])
