"""Games recorded by other people and programs, against an independent scorer's results."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from scoring import gcg
from scoring.classic import fold
from scoring.classic.racks import holdings
from scoring.errors import Reason
from scoring.gcg import Fault
from scoring.tracking import track
from tests.support import GAMES, expected_games, needs_games

pytestmark = needs_games

VERDICTS = ("agrees", "misscored", "bad-totals", "damaged", "illegal-play")


@cache
def opened(name):
    return gcg.read_bytes((GAMES / name).read_bytes())


def games(*verdicts):
    found = expected_games(*verdicts)
    return pytest.mark.parametrize(("name", "expected"), list(found.items()), ids=list(found))


def test_every_game_has_a_verdict_that_is_tested_here():
    assert set(expected_games(*VERDICTS)) == {path.name for path in GAMES.glob("*.gcg")}


@games("agrees", "misscored", "bad-totals", "damaged")
def test_the_edition_is_found_and_every_play_scores_as_the_independent_scorer_says(name, expected):
    record = opened(name)
    verdicts = [entry.verdict for entry in fold(record.sheet).entries if entry.verdict]
    assert record.sheet.setup.edition.id == expected["edition"]
    assert list(record.computed) == expected["computed"]
    assert [verdict.points for verdict in verdicts] == expected["computed"]


@games("agrees", "misscored")
def test_the_sheet_comes_to_the_recorded_totals_with_only_misscores_flagged(name, expected):
    record = opened(name)
    assert list(record.totals) == expected["totals"]
    assert list(fold(record.sheet).totals.values()) == expected["totals"]
    flagged = [(each.line, each.reason) for each in record.problems]
    assert flagged == [(line, Fault.MISSCORED) for line in expected.get("misscored_lines", [])]


@games("bad-totals")
def test_a_total_that_does_not_add_up_is_flagged(name, expected):
    lines = {"138.gcg": [14], "156.gcg": [17, 19], "159.gcg": [12]}[name]
    assert [each.line for each in opened(name).problems] == lines
    assert opened(name).sheet.end


@games("damaged")
def test_a_damaged_game_opens_up_to_the_line_that_is_named(name, expected):
    last = opened(name).problems[-1]
    assert (last.line, last.stops) == (expected["first_bad_line"], True)
    before = (GAMES / name).read_bytes().splitlines(keepends=True)[: last.line - 1]
    assert opened(name).sheet == gcg.read_bytes(b"".join(before)).sheet


@games("illegal-play")
def test_the_first_play_that_cannot_stand_is_named_with_its_rule(name, expected):
    first = opened(name).problems[0]
    assert (first.line, first.reason.reason) == (3, Reason.OPENING_OFF_CENTRE)


@games("agrees", "misscored")
def test_import_export_and_import_gives_the_same_game(name, expected):
    def game(sheet):
        """All but the racks, which an export mends."""
        return sheet.setup, [replace(e.line, rack=()) for e in fold(sheet).entries], sheet.end

    export = gcg.write(opened(name).sheet)
    again = gcg.read(export.text)
    assert export.omissions == ()
    assert (game(again.sheet), again.edition_guessed) == (game(opened(name).sheet), False)


@games("agrees")
def test_a_game_without_its_comments_gives_the_same_sheet(name, expected):
    text = (GAMES / name).read_bytes().decode("utf-8", errors="replace")
    bare = re.sub(r"(?m)^(#(note|title|description|id)|[^#>\r\n])[^\r\n]*", "", text)
    assert gcg.read(bare).sheet == opened(name).sheet


def test_the_tracker_is_left_with_the_tiles_that_the_games_end_on():
    compared, different = 0, {}
    for name in expected_games("agrees", "misscored"):
        sheet = opened(name).sheet
        if sheet.end and sheet.end.went_out:
            compared += 1
            left = Counter(face for each in sheet.end.leftovers for face in each.rack)
            if (unseen := Counter(track(sheet).unseen)) != left:
                different[name] = (unseen - left, left - unseen)
    assert compared > 150
    # That record has twelve Es on the board and a thirteenth on a rack.
    assert different == {"149.gcg": ({}, {"E": 1})}


@needs_games
def test_dealing_and_drawing_proves_who_went_out_in_every_real_game():
    for name in expected_games("agrees"):
        sheet = gcg.read_bytes((GAMES / name).read_bytes()).sheet
        if sheet.end:
            held = holdings(sheet, fold(sheet), track(sheet))
            assert (name, held and held.went_out) == (name, sheet.end.went_out)
