import pytest

from scoring.editions import EDITIONS
from tests.support import classic
from tests.support.player import Player


def test_the_examples_come_to_the_rule_sheets_figures(client):
    page = client.get("/help/").text
    for figure in ("× 2 = 56", "<dd>50</dd>", "<dd>74</dd>", "413 to 397", "422 to 406"):
        assert figure in page
    assert "SCRABBLE is a trade mark" in page


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_the_page_gives_every_letter_of_the_edition_with_its_value(client, edition):
    page = client.get("/help/", {"edition": edition.id}).text
    for face, value in edition.values.items():
        assert f"{face}, {value},</span><small>× {edition.counts[face]}<" in page


def test_an_unknown_edition_is_named_as_text(client):
    response = client.get("/help/", {"edition": "<i>"})
    assert response.status_code == 404
    assert "no edition called “&lt;i&gt;”" in response.text


def test_the_panel_is_for_the_edition_in_play():
    player = Player(classic(edition="it")).tap("help")
    assert player.state["flags"]["panel"] == "help"
    assert "Letter values: Italian" in player.text
    assert "Only a blank can be J, K, W, X, Y." in player.text
