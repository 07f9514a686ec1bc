import json
import re
import zlib
from base64 import urlsafe_b64encode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring import gcg
from scoring.board import Placed
from scoring.lines import Place
from scoring.sheet import Sheet
from scoring.squares import SQUARES
from scoring.tiles import Tile
from sheets.formats.document import write_sheet
from sheets.formats.game_link import read_fragment, write_fragment
from sheets.wording.refusals import RefusedError
from tests.support import GAMES, classic, needs_games
from tests.support.player import CLIENT

SHEET = classic("F8 across HORN", "H6 down FAM", "F10 across PAsTE", 17)
FRAGMENT = write_fragment(SHEET)


def packed(data):
    return "game=1." + urlsafe_b64encode(zlib.compress(data)).decode()


def post(path, **posted):
    return CLIENT.post(path, json.dumps(posted), content_type="application/json")


def share(sheet):
    address = "https://scorekeeper.example.org/"
    return post("/games/link/write/", sheet=write_sheet(sheet), address=address).json()


def test_a_shared_link_opens_as_the_same_sheet():
    address, fragment = share(SHEET)["link"].split("#")
    assert address == "https://scorekeeper.example.org/"
    assert post("/games/link/read/", fragment=fragment).json()["sheet"] == write_sheet(SHEET)


@given(st.lists(st.lists(st.sampled_from(sorted(SQUARES)), min_size=1, max_size=15), max_size=4))
def test_tiles_in_any_order_on_any_squares_come_back(lines):
    places = (Place(tuple(Placed(SQUARES[at], Tile("A")) for at in line)) for line in lines)
    sheet = Sheet(lines=tuple(places))
    assert read_fragment(write_fragment(sheet)) == sheet


@needs_games
def test_every_real_game_comes_back_and_fits_a_qr_code():
    sheets = [gcg.read_bytes(path.read_bytes()).sheet for path in GAMES.glob("*.gcg")]
    assert [read_fragment(write_fragment(sheet)) for sheet in sheets] == sheets
    assert share(max(sheets, key=lambda sheet: len(write_fragment(sheet))))["qr"]


def test_the_qr_code_is_an_svg_without_inline_style():
    assert re.fullmatch(r"<svg (?!.*style).*</svg>", share(SHEET)["qr"])


def test_a_game_too_long_for_a_qr_code_still_has_a_link():
    sheet = classic(*(at * at % 9973 for at in range(700)))
    reply = share(sheet)
    assert reply["qr"] is None
    assert read_fragment(reply["link"].split("#")[1]) == sheet


def test_a_link_cut_at_any_point_says_so():
    for length in range(len(FRAGMENT)):
        with pytest.raises(RefusedError, match="cut short"):
            read_fragment(FRAGMENT[:length])


@pytest.mark.parametrize(
    "fragment",
    [
        FRAGMENT + ").",
        FRAGMENT.replace("=", "%3D"),
        FRAGMENT[:40] + "%20\r\n" + FRAGMENT[40:],
    ],
)
def test_what_a_messenger_does_to_a_link_is_forgiven(fragment):
    assert read_fragment(fragment) == SHEET


@pytest.mark.parametrize(
    ("fragment", "sentence"),
    [
        (FRAGMENT.replace("game=1.", "game=2."), "newer version"),
        (packed(b'{"version":99}'), "newer version"),
        (packed(b" " * 20_000_000), "more than any game"),
        (packed(b"[" * 100_000), "damaged"),
        (packed(b"\xff"), "damaged"),
        (packed(b'"' + b">" * 2000 + b'"'), "damaged"),
        (packed(b"9" * 5000), "damaged"),
        (packed(b"null"), "damaged"),
    ],
    ids=lambda value: value[:20],
)
def test_a_link_without_a_game_gets_a_plain_refusal(fragment, sentence):
    reply = post("/games/link/read/", fragment=fragment)
    assert reply.status_code in (400, 422)
    assert sentence in reply.text


@given(st.integers(0, len(FRAGMENT)), st.integers(0, 3), st.text(max_size=3))
def test_an_altered_link_never_opens_as_another_game(at, removed, added):
    reply = post("/games/link/read/", fragment=FRAGMENT[:at] + added + FRAGMENT[at + removed :])
    assert reply.status_code == 400 or reply.json()["sheet"] == write_sheet(SHEET)


@given(st.integers(0, 400), st.integers(0, 9), st.text('{}[]":,>|A8-19', max_size=5))
def test_a_well_packed_link_with_any_content_opens_or_is_refused(at, removed, added):
    text = json.dumps(write_sheet(SHEET))
    fragment = packed((text[:at] + added + text[at + removed :]).encode())
    assert post("/games/link/read/", fragment=fragment).status_code in (200, 400, 422)
