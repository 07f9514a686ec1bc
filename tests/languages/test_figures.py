import pytest
from django.utils import translation

from scoring.lines import End, Leftover
from sheets.fields import read_points
from sheets.formats.document import write_sheet
from sheets.wording.languages import LANGUAGES
from sheets.wording.refusals import RefusedError
from sheets.wording.scores import grouped
from tests.support import classic
from tests.support.player import CLIENT


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_number_is_read_as_the_language_writes_it(language):
    with translation.override(language):
        assert read_points(grouped(-2500)) == -2500


@pytest.mark.parametrize(("language", "typed"), [("en", "2.500"), ("fr", "2,500"), ("de", "2,500")])
def test_a_fraction_is_never_taken_for_thousands(language, typed):
    with translation.override(language), pytest.raises(RefusedError, match=typed):
        read_points(typed)


@pytest.mark.parametrize(("language", "average"), [("en", "14.5"), ("pl", "14,5")])
def test_an_average_has_the_languages_decimal_sign(language, average):
    sheet = write_sheet(classic(14, 1, 15, End(None, (Leftover(), Leftover()))))
    reply = CLIENT.post(f"/tap/?lang={language}", {"sheet": sheet}, "application/json")
    assert f"<td>{average}</td>" in reply.text
