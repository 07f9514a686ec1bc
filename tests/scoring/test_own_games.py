"""Games that our own bag and finder played, against their frozen scores."""

from collections import Counter

import pytest

from scoring import classic, duplicate, gcg
from scoring.lines import Exchange, Pass, Play, Top
from scoring.tracking import track
from tests.support.recount import Recount
from tests.support.whole_games import OWN_GAMES, whole_game

CLASSIC = ["english", "spanish"]
DUPLICATE = "french-duplicate"


def moves_of(sheet):
    return [line.move.tiles for line in sheet.lines if isinstance(line, Play | Top)]


def plain_scores(sheet):
    """Each move's score from the published facts alone, since the engine wrote the frozen ones."""
    recount = Recount(sheet.setup.edition)
    for line in sheet.lines:
        if isinstance(line, Play | Top):
            yield recount.points(line.move)
            recount.put_down(line)


def test_every_game_is_tested_here():
    assert {path.stem for path in OWN_GAMES.iterdir()} == {*CLASSIC, DUPLICATE}


@pytest.mark.parametrize("name", [*CLASSIC, DUPLICATE])
def test_the_frozen_scores_follow_from_the_published_board_and_tiles(name):
    sheet, scores, _ = whole_game(name)
    assert list(plain_scores(sheet)) == scores
    assert any(tile.blank for move in moves_of(sheet) for _, tile in move)


@pytest.mark.parametrize("name", CLASSIC)
def test_a_classic_game_comes_to_its_frozen_scores_and_totals(name):
    sheet, scores, totals = whole_game(name)
    game = classic.fold(sheet)
    assert [entry.verdict.points for entry in game.entries if entry.verdict] == scores
    assert list(game.totals.values()) == totals
    assert {Exchange, Pass} <= set(map(type, sheet.lines))


@pytest.mark.parametrize("name", CLASSIC)
def test_the_tracker_is_left_with_the_tiles_on_the_racks(name):
    sheet = whole_game(name).sheet
    left = Counter(face for each in sheet.end.leftovers for face in each.rack)
    assert Counter(track(sheet).unseen) == left


def test_a_tournament_game_keeps_its_scores_through_a_gcg_file():
    sheet, scores, totals = whole_game("english")
    record = gcg.read(gcg.write(sheet).text)
    assert (list(record.computed), list(record.totals), record.problems) == (scores, totals, ())
    assert moves_of(record.sheet) == moves_of(sheet)


def test_a_duplicate_game_comes_to_its_frozen_tops_and_total():
    sheet, tops, totals = whole_game(DUPLICATE)
    game = duplicate.fold(sheet)
    assert [each.top.points for each in game.rounds] == tops
    assert ([each.total for each in game.standings], game.tops_total) == (totals, sum(tops))
