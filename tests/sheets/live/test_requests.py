import json
import logging
from urllib.parse import quote

import pytest
from django.urls import reverse
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.logs import WithoutContent
from sheets.formats import limits
from sheets.formats.document import write_sheet
from sheets.formats.game_link import write_fragment
from sheets.page import PAGES
from sheets.state.draft import DraftPart
from sheets.state.view import PanelName
from sheets.urls import urlpatterns
from tests.support import classic
from tests.support.club import club_posts
from tests.support.paper import paper_posts
from tests.support.player import CLIENT, FROM_HTMX, Player
from tests.support.printed_games import EVERY_KIND
from tests.support.room import room_posts
from tests.support.strategies import json_values, sheets

ACTIONS = sorted({"open"}.union(*({*each.actions, *each.panels} for each in PAGES.values())))
FIELDS = """
    changed seat amount players kind edition rules first roster rack went_out agreed way turn
    clock clock_minutes total-1 cell-0 cell-1 rounds copies heading tracking game
"""
LIKELY = "0 1 2 3 -1 99999 ² H8 D8 A ? CH en es board words points word-0 rack-1 <b> play adjust"
TEXTS = st.sampled_from([*LIKELY.split(), *PanelName, "I7 down", "", " "]) | st.text(max_size=6)
FORM_DATA = st.dictionaries(st.sampled_from(FIELDS.split()), TEXTS, max_size=4)
TAPS = st.fixed_dictionaries(
    {"action": st.sampled_from(ACTIONS), "value": TEXTS, "fields": FORM_DATA}
)


def drafts():
    """Parts with the right keys, and values of any type that a draft stores."""
    values = TEXTS | st.integers(-2, 12) | st.booleans() | st.lists(TEXTS, max_size=4)
    parts = {
        part.key: st.fixed_dictionaries({}, optional=dict.fromkeys(vars(part()), values))
        for part in DraftPart.__subclasses__()
    }
    return st.fixed_dictionaries({}, optional=parts)


def post(body, path="/tap/"):
    return CLIENT.post(path, body, content_type="application/json")


@settings(max_examples=150)
@given(st.none() | sheets(), drafts(), st.lists(TAPS, max_size=6))
def test_no_taps_on_any_draft_fail_or_store_what_cannot_be_read(sheet, draft, taps):
    player = Player(sheet)
    player.stored["draft"] = draft
    for tap in taps:
        player.post(tap)
    assert player.post().state["done"] == 0


DOCUMENT = write_sheet(EVERY_KIND)
GAME = {"sheet": DOCUMENT, "draft": {}, "history": None, "roster": 0, "settings": {}}
POSTED = {
    **dict(club_posts()),
    **dict(paper_posts()),
    "tap": GAME | {"taps": [{"action": "undo"}], "painted": {}, "notice": ""},
    "describe-games": {"games": [GAME]},
    "write-game-link": {"sheet": DOCUMENT, "address": "https://example.org/"},
    "read-game-link": {"fragment": write_fragment(EVERY_KIND)},
    "read-move-link": {"code": "1/en/Q.dw-UIR-K.tl/0823"},
    "read-gcg": {"text": ">a: AINRT 8D TRAIN +13 13", "numbers": [1], "edition": "en"},
    "print-game": GAME,
    **dict(room_posts()),
}
"""For each address that takes a post, what the page might send."""


def spoilt(value):
    """The value, with anything at all in place of it or of one thing within it."""
    if isinstance(value, dict | list) and value:

        def within(key):
            def put(new):
                changed = value.copy()
                changed[key] = new
                return changed

            return spoilt(value[key]).map(put)

        keys = list(value) if isinstance(value, dict) else range(len(value))
        return st.sampled_from(keys).flatmap(within) | json_values
    if isinstance(value, str) and value:
        cuts = st.integers(0, len(value))
        return (
            st.builds(lambda at, text: value[:at] + text + value[at + 1 :], cuts, TEXTS)
            | json_values
        )
    return json_values


def send(name, body):
    if name == "print-game":
        return CLIENT.post(reverse(name), {"game": json.dumps(body)})
    return post(json.dumps(body), reverse(name))


@pytest.mark.parametrize("name", POSTED)
def test_what_the_fuzzer_starts_from_is_answered(name):
    assert send(name, POSTED[name]).status_code == 200


@pytest.mark.parametrize("name", POSTED)
@given(data=st.data())
def test_no_post_to_any_address_gives_a_server_error(name, data):
    assert send(name, data.draw(spoilt(POSTED[name]))).status_code in (200, 400, 422)


@pytest.mark.parametrize("name", [each.name for each in urlpatterns if each.name not in POSTED])
@settings(max_examples=15)
@given(query=FORM_DATA, code=TEXTS, headers=st.sampled_from([{}, FROM_HTMX]))
def test_no_query_at_any_other_address_gives_a_server_error(name, query, code, headers):
    address = reverse(name) + (f"/{quote(code)}" if name == "shared-move" else "")
    assert CLIENT.get(address, query, headers=headers).status_code in (200, 400, 404)


@pytest.mark.parametrize(
    "body",
    [b"", b"[]", b"\xff", b"{", b"[" * 200_000, b'{"a":' * 50_000, b'{"taps": [1]}', b"1" * 9000],
    ids=range(8),
)
def test_what_the_page_never_sends_is_refused_plainly(body):
    response = post(body)
    assert (response.status_code, response["Content-Type"]) == (400, "text/plain; charset=utf-8")


def test_deep_nesting_is_refused_though_it_is_well_formed():
    assert post('{"draft": ' + "[" * 900 + "]" * 900 + "}").status_code == 400


def test_brackets_and_half_an_emoji_in_text_are_only_text():
    assert Player().tap("points").tap("type-points", '\ud83d"\\' + "[" * 40).hook("refusal")


def test_a_request_over_the_limit_is_refused():
    response = post(json.dumps({"notice": "x" * limits.REQUEST_BYTES}))
    assert (response.status_code, b"unchanged" in response.content) == (413, True)


def test_a_sheet_over_the_limit_is_refused():
    document = write_sheet(classic()) | {"lines": [{"line": "pass"}] * (limits.LINES + 1)}
    response = post(json.dumps({"sheet": document}))
    assert (response.status_code, b"2,000 lines" in response.content) == (422, True)


def test_typed_markup_stays_text():
    player = Player(classic()).tap("points").tap("type-points", "<img src=x>").tap("add")
    assert "<img" not in player.html
    assert "&lt;img src=x&gt;" in player.html


def test_only_what_differs_from_the_screen_is_sent():
    player = Player().enter("E8 across TRAI").painted()
    assert player.post().html == ""
    assert player.tap("key", "N").attributes("[data-square]", "data-square") == ["I8", "J8"]


def test_pages_have_a_strict_policy_and_set_no_cookie(client):
    response = client.get("/")
    policy = response["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert not response.cookies
    assert not post("{}").cookies


def test_the_health_address_answers(client):
    assert client.get("/health/").content == b"ok\n"


def test_a_logged_failure_says_where_but_not_what():
    word = "quirk".upper()
    with pytest.raises(ValueError, match=word) as raised:
        int(word)
    failure = (raised.type, raised.value, raised.tb)
    record = logging.LogRecord("django.request", 40, "", 0, "Error: %s", (word,), failure)
    line = WithoutContent().format(record)
    assert word not in line
    assert "test_requests.py" in line
    assert "ValueError" in line
