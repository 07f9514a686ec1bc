"""Places, figures and the tile sets' names, which each language writes in its own way."""

from decimal import Decimal

import pytest
from django.utils import translation

from scoring.editions import EDITIONS
from sheets.templatetags.scores import ordinal
from sheets.wording.editions import by_name, edition_name
from sheets.wording.scores import grouped, percent


def test_english_places():
    places = [ordinal(place) for place in (1, 2, 3, 4, 11, 12, 13, 21, 22, 23, 111)]
    assert " ".join(places) == "1st 2nd 3rd 4th 11th 12th 13th 21st 22nd 23rd 111th"


@pytest.mark.parametrize(
    ("language", "large", "share"),
    [("en", "10,000", "87.50"), ("de", "10.000", "87,50"), ("fr", "10\xa0000", "87,50")],
)
def test_figures_in_a_sentence_follow_the_language(language, large, share):
    with translation.override(language):
        assert grouped(10_000) == large
        assert percent(Decimal("87.50")).rstrip("%\xa0\u202f") == share


def test_every_tile_set_has_the_name_that_the_engine_gives_it():
    names = [edition_name(each) for each in by_name(EDITIONS.values())]
    assert names == sorted(each.name for each in EDITIONS.values())
