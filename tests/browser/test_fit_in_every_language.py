"""Every screen on the narrowest phone, and every print, in each language."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from sheets.wording.languages import LANGUAGES
from tests.browser.support.misfits import misfits
from tests.browser.support.prints import PRINTS
from tests.browser.support.screens import NARROW, TOURS, phone_in

# As narrow as A4 and as short as US Letter, so that one PDF answers for both.
SMALLEST_PAPER = {"width": "210mm", "height": "11in"}
INSIDE_ITS_MARGINS = {"viewport": {"width": 688, "height": 950}, "is_mobile": False}
# English is measured by test_accessibility.py, on the tours that it makes anyway.
TRANSLATIONS = [each for each in LANGUAGES if each != "en"]


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_every_word_fits_at_320_px(browser, server, language):
    found = {}
    for tour in TOURS:
        with phone_in(language, browser, server.url) as app:
            assert app.page.get_attribute("html", "lang") == language
            found |= {name: misfits(app.page) for name in tour(app)}
    assert {name: each for name, each in found.items() if each} == {}


def on_paper(page):
    """The number of pages, and the words that do not fit their cells."""
    page.emulate_media(media="print")
    found = len(PdfReader(BytesIO(page.pdf(**SMALLEST_PAPER))).pages), misfits(page)
    page.emulate_media(media="screen")
    return found


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_print_takes_the_same_pages_and_its_words_fit(browser, server, language):
    found, expected = {}, {}
    with phone_in(language, browser, server.url, **INSIDE_ITS_MARGINS) as app:
        for prints in PRINTS:
            for name, pages in prints(app):
                found[name], expected[name] = on_paper(app.page), (pages, [])
    assert found == expected


@pytest.mark.parametrize(
    ("fault", "style"),
    [
        ("spills", "width: 30px"),
        ("spills", "width: 90px; height: 8px; min-height: 0"),
        ("clipped", "width: 30px; overflow: hidden"),
        ("broken", "width: 60px; overflow-wrap: anywhere"),
        ("scrolls sideways", "width: 400px"),
    ],
)
def test_the_check_notices_a_button_that_does_not_fit(new_app, fault, style):
    page = new_app(viewport=NARROW).open("/nowhere/").page
    page.evaluate("document.querySelector('main').innerHTML = '<button>Wörter finden</button>'")
    assert misfits(page) == []
    page.locator("button").evaluate("(button, style) => button.style.cssText = style", style)
    assert {each.split(":")[0] for each in misfits(page)} == {fault}
