"""One process serves every language, and nothing of one reader's reaches the next."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.test import Client
from django.utils import translation
from selectolax.lexbor import LexborHTMLParser

from tests.support import classic
from tests.support.player import CLIENT, Player
from tools.replies import split_reply


def language_of(response):
    return re.search(r'<html lang="(\w+)"', response.text)[1]


@pytest.mark.parametrize(
    ("address", "accepted", "language"),
    [
        ("/", "", "en"),
        ("/", "ja, pl;q=0.8, en;q=0.5", "pl"),
        ("/", "fr-CA", "fr"),
        ("/", "es-419", "es"),
        ("/print/classic/?lang=de", "fr", "de"),
        ("/help/?lang=NL-be", "fr", "nl"),
        ("/help/?lang=../ja", "it", "it"),
    ],
)
def test_the_address_names_the_language_or_else_the_browser_does(address, accepted, language):
    response = CLIENT.get(address, headers={"Accept-Language": accepted})
    assert language_of(response) == language
    assert "Accept-Language" in response["Vary"]
    assert not response.cookies


def test_another_sites_cookie_chooses_nothing():
    response = CLIENT.get("/", headers={"Cookie": "django_language=fr"})
    assert language_of(response) == "en"
    assert response.text == CLIENT.get("/").text


def painted(stored, language, client=CLIENT):
    body, headers = json.dumps(stored | {"taps": []}), {"Accept-Language": language}
    return split_reply(client.post("/tap/", body, "application/json", headers=headers).text)[1]


def test_two_languages_at_once_on_one_process_never_mix():
    screens = [
        Player(classic("D8 across TRAIN")).enter("A1 across AX").tap(panel).stored
        for panel in ("close", "new-game", "end", "names")
    ]
    words = {}
    for language in ("fr", "de"):
        with translation.override(language):
            words[language] = [translation.gettext(text) for text in ("triple word", "New game")]

    def read(reader):
        language, client = ("fr", "de")[reader % 2], Client()
        return language, [painted(stored, language, client) for stored in screens * 3]

    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(read, range(4)))
    for language, pages in replies:
        for page in pages:
            assert [each for each in words if any(word in page for word in words[each])] == [
                language
            ]
    assert replies[:2] == replies[2:]


def test_another_language_repaints_the_whole_screen():
    stored = Player(classic("D8 across TRAIN")).tap("close").painted().stored
    assert painted(stored, "en") == ""
    assert painted(stored, "fr") == painted(stored | {"painted": {}}, "fr")


@pytest.mark.parametrize(
    ("language", "labels"), [("fr", "LD LT MD MT"), ("es", "DL DP TL TP"), ("pl", "2L 2S 3L 3S")]
)
def test_the_board_has_the_languages_own_premium_labels(language, labels):
    squares = LexborHTMLParser(painted({}, language)).css("[data-square][data-label]")
    assert sorted({each.attrs["data-label"] for each in squares}) == labels.split()
