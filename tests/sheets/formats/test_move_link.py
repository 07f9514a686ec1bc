import re
from urllib.parse import quote, unquote

import pytest
from hypothesis import given
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser

from sheets.formats.move_link import read_link, write_link
from sheets.wording.refusals import RefusedError
from tests.support import ROOT, classic
from tests.support.move_links import RELEASED, checked, link_of
from tests.support.player import CLIENT, Player
from tests.support.typist import Typist, typed_moves

QUIRK = next(iter(RELEASED))


def sums_of(html):
    return LexborHTMLParser(html).css_first(".sums").html


@pytest.mark.parametrize(("link", "title"), RELEASED.items())
def test_every_released_link_opens_with_its_title_and_total(client, link, title):
    page = client.get(link).text
    assert f"<title>{title}</title>" in page
    assert f'<meta property="og:title" content="{title}">' in page
    assert f"data-move-total>{title.split()[-1]}<" in page


def test_the_documented_links_are_released_ones():
    documented = re.findall(r"`(/move/.*)` \| (.*) \|", (ROOT / "docs/links.md").read_text("utf-8"))
    assert documented
    assert set(documented) <= RELEASED.items()


def test_the_page_previews_the_sum_and_has_no_cookie_and_only_the_languages_script(client):
    response = client.get(QUIRK)
    assert 'og:description" content="QUIRK: (10 + 1 + 1 + 1 + 5 × 3) × 2 = 56."' in response.text
    assert response.text.count("<script") == response.text.count("js/widgets/leaf.js") == 1
    assert not response.cookies


def test_a_typed_move_has_a_link_only_while_it_can_stand():
    typist = Typist().type(" quirk").mark(0, "dw").mark(4, "tl")
    assert link_of(typist) == QUIRK
    assert link_of(typist.type("quirk!")) is None
    assert "“!”" in typist.tap("copy-link").notice


def test_a_move_on_the_board_is_shared_as_its_words_with_the_same_sums(client):
    player = Player(classic("D8 across TRAIN")).enter("I7 down ASK")
    assert link_of(player) == checked("1/en/A.dl-S-K.dl/TRAIN.old-S")
    assert sums_of(client.get(link_of(player)).text) == sums_of(player.html)


@pytest.mark.parametrize("tail", ["/", ".", ").", "%20", "?fbclid=1"])
def test_what_chat_apps_add_to_a_link_is_ignored(client, tail):
    assert "QUIRK scores 56" in client.get(QUIRK + tail).text


@pytest.mark.parametrize("link", [QUIRK, list(RELEASED)[-1]])
def test_a_link_cut_anywhere_gets_a_clear_page(client, link):
    for end in range(len("/move"), len(link)):
        response = client.get(link[:end])
        assert response.status_code == 400
        assert "cut short or altered" in response.text
        assert "data-move-total" not in response.text


def test_any_one_altered_character_is_noticed():
    code = QUIRK.removeprefix("/move/")
    for at, was in enumerate(code):
        for other in set("AQZdtlw012./-") - {was.upper(), was}:
            with pytest.raises(RefusedError):
                read_link(code[:at] + other + code[at + 1 :])


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("4/en/QI", "newer version"),
        ("3/en/7-8-and-9/QI", "newer version"),
        ("1/<b>/QI", "no edition called “&lt;b&gt;”"),
        ("1/en/Q1", "no letter “1”"),
        ("1/en/QUIRKIER", "8 new tiles"),
        ("1/en/QI.old", "needs a new one"),
        ("1/en" + "/QI" * 9, "at most seven crossing words"),
        ("1/en/QI.dw.tw", "altered"),
        ("1/en/" + "A" * 5000, "altered"),
    ],
    ids=lambda value: value[:20],
)
def test_a_whole_link_to_no_possible_move_says_why(client, content, reason):
    response = client.get(checked(content))
    assert response.status_code == 400
    assert reason in response.text


@given(typed_moves())
def test_any_move_comes_back_from_a_link_that_chat_apps_leave_alone(case):
    edition, words = case
    link = write_link(words, edition)
    assert re.fullmatch(r"[A-Za-z0-9%./-]+[a-f0-9]", link)
    assert read_link(unquote(link).removeprefix("/move/")) == (words, edition)


PIECES = st.sampled_from([*"ABÑ-/.|? \n\0", "CH", ".dl", ".tw", ".old", ".blank"])


@given(st.sampled_from(["en", "es", ""]), st.lists(PIECES).map("".join) | st.text(), st.booleans())
def test_any_address_under_move_gets_a_score_or_a_reason(edition, text, whole):
    content = f"1/{edition}/{text}"
    response = CLIENT.get(checked(content) if whole else quote(f"/move/{content}"))
    hook = {200: "data-move-total", 400: "data-refusal"}[response.status_code]
    assert hook in response.text
