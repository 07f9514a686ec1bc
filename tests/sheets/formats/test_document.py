import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.lines import End, Pass
from sheets.formats.document import DocumentError, read_sheet, write_sheet
from tests.support import classic
from tests.support.player import Player
from tests.support.strategies import json_values, sheets


@given(sheets())
def test_a_document_survives_a_round_trip(sheet):
    assert read_sheet(json.loads(json.dumps(write_sheet(sheet)))) == sheet


@given(sheets())
def test_any_sheet_can_be_shown(sheet):
    assert len(Player(sheet).post().totals) == sheet.setup.players


def places_in(value):
    members = value.items() if isinstance(value, dict) else enumerate(value)
    for key, member in members:
        yield value, key
        if isinstance(member, dict | list):
            yield from places_in(member)


@given(sheets(), json_values, st.data())
def test_a_damaged_document_is_refused_or_is_a_sheet_that_can_be_stored(sheet, junk, data):
    document = write_sheet(sheet)
    holder, key = data.draw(st.sampled_from(list(places_in(document))))
    holder[key] = junk
    try:
        read = read_sheet(document)
    except DocumentError as error:
        refusal = str(error)
    else:
        assert read_sheet(write_sheet(read)) == read
        return
    assert refusal.startswith("This game")


@pytest.mark.parametrize(
    "line",
    [
        {"line": "top", "round": 1, "move": None},
        {"line": "play", "move": None},
        {"line": "play", "move": {"points": 10_000}},
        {"line": "play", "move": {"points": True}},
        {"line": "play", "move": {"grid": "P1:A"}},
        {"line": "play", "move": {"grid": "H8:<b>"}},
        {"line": "adjust", "seat": 3, "points": 1},
        {"line": "pass", "rack": 3},
        {"line": "pass", "name": "North"},
    ],
)
def test_a_bad_line_is_named(line):
    document = write_sheet(classic(Pass()))
    document["lines"].append(line)
    with pytest.raises(DocumentError, match="line 2 cannot be read"):
        read_sheet(document)


def test_nothing_follows_the_end():
    with pytest.raises(DocumentError, match="line 2"):
        read_sheet(write_sheet(classic(End(), Pass())))


def test_a_newer_document_says_that_it_is():
    with pytest.raises(DocumentError, match="newer version"):
        read_sheet({"version": 99})
