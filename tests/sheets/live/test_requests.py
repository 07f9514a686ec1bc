import json
import logging
import re

import pytest
from django.test import Client
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.logs import WithoutContent
from sheets.formats import limits
from sheets.formats.document import write_sheet
from sheets.page import FEATURES
from sheets.state.draft import Part
from sheets.urls import urlpatterns
from tests.support import classic
from tests.support.player import Player
from tests.support.strategies import json_values, sheets

ACTIONS = sorted({"open", "close"}.union(*({*each.actions, *each.panels} for each in FEATURES)))
FIELDS = [
    "changed",
    "seat",
    "amount",
    "players",
    "kind",
    "edition",
    "rules",
    "first",
    "roster",
    "round",
    "rack",
    "went_out",
    "text",
    "agreed",
    "points",
    "rounds",
    "copies",
    "heading",
    "line",
]
TEXTS = st.sampled_from(
    [
        *[
            "0",
            "1",
            "2",
            "3",
            "-1",
            "99999",
            "²",
            "H8",
            "D8",
            "A",
            "?",
            "CH",
            "en",
            "es",
            "board",
            "words",
            "points",
            "word-0",
            "rack-1",
            "<b>",
        ],
        "",
        " ",
    ]
) | st.text(max_size=6)
TAPS = st.fixed_dictionaries(
    {
        "action": st.sampled_from(ACTIONS),
        "value": TEXTS,
        "fields": st.dictionaries(st.sampled_from(FIELDS), TEXTS, max_size=4),
    }
)


def drafts():
    """Parts with the right keys and types, but any content."""
    values = {str: TEXTS, int: st.integers(-2, 12), bool: st.booleans(), tuple: st.lists(TEXTS)}
    parts = {
        part.key: st.fixed_dictionaries(
            {}, optional={name: values[type(each)] for name, each in vars(part()).items()}
        )
        for part in Part.__subclasses__()
    }
    return st.fixed_dictionaries({}, optional=parts)


def post(body, path="/tap/"):
    return Client().post(path, body, content_type="application/json")


@settings(max_examples=150)
@given(st.none() | sheets(), drafts(), st.lists(TAPS, max_size=6))
def test_no_taps_on_any_draft_fail_or_store_what_cannot_be_read(sheet, draft, taps):
    player = Player(sheet)
    player.stored["draft"] = draft
    for tap in taps:
        player.post(tap)
    assert player.post().state["done"] == 0


MEMBERS = [
    "sheet",
    "sheets",
    "draft",
    "history",
    "roster",
    "settings",
    "taps",
    "painted",
    "notice",
    "text",
    "link",
]
PLAIN_PATHS = [f"/{url.pattern}" for url in urlpatterns if "<" not in str(url.pattern)]


@settings(max_examples=150)
@given(st.sampled_from(PLAIN_PATHS), st.dictionaries(st.sampled_from(MEMBERS), json_values))
def test_no_json_at_any_address_gives_a_server_error(path, body):
    assert post(json.dumps(body), path).status_code in (200, 400, 405, 422)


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
    player = Player().enter("E8 across TRAI")
    stamps = re.findall(r'id="([^"]+)"[^>]* data-stamp="([^"]*)"', player.html)
    player.stored["painted"] = dict(stamps)
    assert player.post().html == ""
    assert re.findall(r'data-square="(\w+)"', player.tap("key", "N").html) == ["I8", "J8"]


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
