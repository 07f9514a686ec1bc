"""Every reply in a made-up language: all that people read changes, and nothing else does."""

import json
import re
from contextlib import contextmanager

import pytest
from django.conf import settings
from django.test import override_settings

from sheets.views import kept_page
from tests.support.every_view import again, every_request
from tests.support.made_up_language import CODE, NAME, escapes, is_made_up, pieces, write_catalogue
from tests.support.player import CLIENT

REGION = re.compile(r'(?=<div id="[^"]+" data-stamp=)')
IN_ONE_LANGUAGE = re.compile(r"^/static/.*/offline/.*\.html$")
# A stamp includes the language, and a note with its own class stands in for the English PDFs.
FOR_LOOKS = ("data-stamp", "class")
IN_IT = {"Accept-Language": CODE}


@contextmanager
def speaking(catalogue):
    with override_settings(LOCALE_PATHS=[catalogue], LANGUAGES=[*settings.LANGUAGES, (CODE, NAME)]):
        yield


@pytest.fixture(scope="module")
def catalogue(tmp_path_factory):
    return write_catalogue(tmp_path_factory.mktemp("locale"))


@pytest.fixture(scope="module")
def regions(catalogue):
    """Each distinct part of a reply, in English and in the made-up language."""
    open_to_any = (each for each in every_request() if not IN_ONE_LANGUAGE.search(each.path))
    requests = {each.text: each for each in open_to_any}.values()
    with speaking(catalogue):
        return {
            pair
            for each in requests
            for pair in zip(
                REGION.split(each.text), REGION.split(again(each, CODE).text), strict=True
            )
        }


def test_no_text_escapes_the_catalogue(regions):
    assert {text for _, region in regions for text in escapes(region)} == set()


@pytest.mark.parametrize("name", ["board", "relay", "notices"])
def test_nor_on_the_pages_that_a_phone_keeps(catalogue, rf, name):
    with speaking(catalogue):
        assert escapes(kept_page(rf.get("/"), name, CODE).text) == set()


def test_what_programs_read_is_the_same_in_every_language(regions):
    """Stored games, inputs, links, attributes, game records and the figures for a spreadsheet."""
    changed = {
        (place, value)
        for english, region in regions
        for place, value, is_read in set(pieces(region)) - set(pieces(english))
        if not is_read and place not in FOR_LOOKS and not names_the_language(value)
    }
    assert changed == set()
    stores = [(stored(english), stored(region)) for english, region in regions]
    assert any(english for english, _ in stores)
    assert [pair for pair in stores if pair[0] != pair[1]] == []


def names_the_language(value):
    return CODE in re.split(r"\W", value)


def stored(region):
    is_state = region.startswith('<script id="state"')
    return [each for each in pieces(region) if ".store." in each[0]] if is_state else []


@pytest.mark.parametrize(
    "address",
    [
        "/print/classic/?players=9",
        "/print/classic/?rounds=1.5",
        "/print/classic/?tracking=99",
        "/print/classic/?copies=100&rounds=100",
        f"/print/classic/?heading={'X' * 61}",
        "/print/classic/?heading=%00&rack_size=1",
        "/print/duplicate/?formula=99",
    ],
)
def test_a_form_refuses_in_our_sentences_and_not_in_those_of_django(catalogue, address):
    with speaking(catalogue):
        page = CLIENT.get(address, headers=IN_IT).text
    refusal = re.search(r'role="alert"[^>]*>(.*?)</p>', page, re.DOTALL)[1]
    assert is_made_up(refusal)
    assert not re.search("[\u0430-\u044f]", refusal), "This is Django's own Bulgarian."
    # A list of the ids that an address may hold is no prose.
    assert escapes(re.sub(r"en, [a-z, -]+", "", page)) == set()


@pytest.mark.parametrize(
    "unmarked",
    [
        "Adds up your word game for you.",  # text
        "Undo the last line",  # aria-label
        "Tap again to lose them",  # data-confirm
        "Keep score of a word game on a live board, with every sum written out.",  # meta
        "There is nothing to undo.",  # JSON
    ],
)
def test_a_text_that_is_not_marked_is_found(tmp_path, unmarked):
    undo = json.dumps({"taps": [{"action": "undo"}]})
    with speaking(write_catalogue(tmp_path, without=[unmarked])):
        page = CLIENT.get("/", headers=IN_IT)
        reply = CLIENT.post("/tap/", undo, "application/json", headers=IN_IT)
    assert escapes(page.text) | escapes(reply.text) == {unmarked}
