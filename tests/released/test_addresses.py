"""The released addresses, and what a program may read in their replies."""

import json

import pytest
from django.conf import settings

from tests.support import FROZEN

HTML, TEXT, JSON = "text/html", "text/plain", "application/json"
SHEET = json.loads((FROZEN / "classic.json").read_bytes())["sheet"]
FRAGMENT = (FROZEN / "game-link.txt").read_text().strip().partition("#")[2]


@pytest.mark.parametrize(
    ("address", "status", "kind", "text"),
    [
        ("/", 200, HTML, 'data-square="H8"'),
        ("/health/", 200, TEXT, "ok\n"),
        ("/help/", 200, HTML, "<!DOCTYPE html>"),
        ("/help/?edition=FR", 200, HTML, "French"),
        ("/help/?edition=xx", 404, HTML, "data-refusal"),
        ("/move/1/en/T-H.dl-ROB-S.tw/S.tw-TRAINER.old/98c0", 200, HTML, "data-move-total>69<"),
        ("/move", 400, HTML, "data-refusal"),
        ("/print/classic/?players=3&rounds=5&tracking=fr&copies=2", 200, HTML, "Player 3"),
        ("/print/tracking/?edition=cy&heading=Thursday", 200, HTML, "Thursday"),
        ("/print/duplicate/?players=24&rounds=30", 200, HTML, "Player 24"),
        ("/print/classic/?players=99", 400, HTML, "Players"),
        ("/offline/latest/", 200, JSON, f'"release": "{settings.RELEASE}", "worker": '),
        ("/service-worker.js", 200, "text/javascript", '"fetch"'),
        (f"{settings.STATIC_URL}app.css", 200, "text/css", "[data-square]"),
        (f"{settings.STATIC_URL}offline/board.html", 200, HTML, 'data-square="H8"'),
        (f"{settings.STATIC_URL}offline/relay.html", 200, HTML, "<!DOCTYPE html>"),
        (f"{settings.STATIC_URL}offline/notices.html", 200, HTML, "data-offline-notice"),
        ("/tap/", 405, HTML, ""),
        ("/nowhere/", 404, HTML, ""),
    ],
    ids=lambda value: str(value).replace(settings.RELEASE, "release"),
)
def test_a_page_is_where_it_was(client, address, status, kind, text):
    response = client.get(address)
    assert (response.status_code, response["Content-Type"].partition(";")[0]) == (status, kind)
    assert text in response.text


def post(client, path, **members):
    return client.post(path, members, content_type=JSON)


def test_a_tap_is_answered_with_a_state_and_then_elements(client):
    reply = post(client, "/tap/", taps=[{"action": "start"}, {"action": "pass"}]).text
    opening, _, rest = reply.partition(">")
    text, _, elements = rest.partition("</script>")
    state = json.loads(text)
    assert opening == '<script id="state" type="application/json"'
    assert state.keys() >= {"done", "store", "flags", "inputs", "notice", "events", "fresh"}
    assert (state["done"], state["fresh"]) == (1, {"keepLast": False})
    assert state["store"].keys() >= {"draft", "sheet", "keptLines", "history", "roster"}
    flags = {"kind": "classic", "mode": "board", "stage": "play", "panel": ""}
    assert state["flags"].items() >= flags.items()
    assert 'hx-swap-oob="true"' in elements


@pytest.mark.parametrize(
    ("members", "status"),
    [({"taps": [1]}, 400), ({"notice": "x" * 600_000}, 413), ({"sheet": {"version": 99}}, 422)],
    ids=["malformed", "too large", "unreadable"],
)
def test_a_refused_request_keeps_its_status(client, members, status):
    response = post(client, "/tap/", **members)
    assert (response.status_code, response["Content-Type"].partition(";")[0]) == (status, TEXT)


def test_stored_games_are_described(client):
    good, bad = post(client, "/games/describe/", games=[{"sheet": SHEET}, {"sheet": 1}]).json()[
        "games"
    ]
    assert good.keys() >= {"state", "kind", "roster", "players", "rematch", "html"}
    assert (good["state"], good["kind"], bad["state"]) == ("finished", "classic", "unreadable")
    assert good["players"][0].items() >= {"seat": 1, "total": 111, "place": 1}.items()
    assert bad["reason"]


def test_a_game_link_is_written_and_read(client):
    written = post(client, "/games/link/write/", sheet=SHEET, address="https://example.org/").json()
    assert written["link"].startswith("https://example.org/#game=1.")
    assert written["qr"].startswith("<svg")
    for fragment in (FRAGMENT, written["link"].partition("#")[2]):
        read = post(client, "/games/link/read/", fragment=fragment).json()
        assert read["sheet"] == SHEET
        assert read.keys() >= {"note", "question"}


def test_a_gcg_file_is_read(client):
    text = "#player1 a North\n#player2 b Blue\n>a: AINRT 8D TRAIN +12 12"
    read = post(client, "/games/gcg/read/", text=text, numbers=[1, 2, 3], edition="").json()
    assert (read["names"], read["guess"]) == (["North", "Blue"], "en")
    assert read["sheet"]["lines"][0]["move"] == {"grid": "D8:T E8:R F8:A G8:I H8:N"}
    assert read["html"]
