import pytest
from django.utils.html import escape
from selectolax.lexbor import LexborHTMLParser

from scoring.editions import EDITIONS
from tests.support import classic
from tests.support.player import Player


def test_the_examples_come_to_the_rule_sheets_figures(client):
    page = client.get("/help/").text
    for figure in (
        "× 2 = 56",
        "<dd>50</dd>",
        "<dd>74</dd>",
        "<td>413</td><td>397</td>",
        "422 to 406",
    ):
        assert figure in page
    assert "SCRABBLE is a trade mark" in page


@pytest.mark.parametrize(
    ("topic", "figures"),
    [
        ("challenges", ["loses 10 points", "gains 5 for each word"]),
        ("ending", ["tie-break", "racks 391 409", "Final score 400 400"]),
        ("duplicate", ["Total 78 72 67", "Distance −6 −11"]),
        ("clocks", ["1:05 over costs 20", "More than 10 minutes"]),
    ],
)
def test_each_topic_has_its_worked_example(client, topic, figures):
    section = LexborHTMLParser(client.get("/help/").text).css_first(f"#{topic}[open]")
    text = " ".join(section.text(separator=" ").split())
    assert [figure for figure in figures if figure not in text] == []


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_the_page_gives_every_letter_of_the_edition_with_its_value(client, edition):
    page = client.get("/help/", {"edition": edition.id}).text
    for face, value in edition.values.items():
        assert f"{escape(face)}, {value},</span><small>× {edition.counts[face]}<" in page


def test_an_unknown_edition_is_named_as_text(client):
    response = client.get("/help/", {"edition": "<i>"})
    assert response.status_code == 404
    assert "no edition called “&lt;i&gt;”" in response.text


def test_the_panel_is_for_the_edition_in_play():
    player = Player(classic(edition="it")).tap("help")
    assert player.state["flags"]["panel"] == "help"
    assert "Letter values: Italian" in player.text
    assert "Only a blank can be J, K, W, X, Y." in player.text
