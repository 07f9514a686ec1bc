import pytest
from django.core.exceptions import ImproperlyConfigured

from scorekeeper.urls import urlpatterns
from scoring.lines import Pass
from sheets.live.menu import menu_region
from sheets.live.parts import MenuItem, Panel, Part, Region, join
from sheets.live.posted import read_state
from sheets.screens.active import Screen, active_screen
from sheets.state.view import PanelName
from tests.support import classic
from tests.support.player import Player
from tests.support.printed_games import duplicate

ACTION = Part(actions={"end": lambda state, tap: state})
REGION = Part(regions={"latest": Region("")})
ITEM = Part(menu=(MenuItem("end", "End"),))
PANEL = Part(panels={PanelName.END: Panel("", inner={"latest": Region("")})})


@pytest.mark.parametrize(
    ("one", "other", "said"),
    [
        (ACTION, ACTION, "action “end”"),
        (ACTION, PANEL, "action “end”"),
        (REGION, REGION, "region “latest”"),
        (REGION, PANEL, "region “latest”"),
        (ITEM, ITEM, "menu item “end”"),
    ],
)
def test_two_owners_of_a_name_are_an_error(one, other, said):
    with pytest.raises(ImproperlyConfigured, match=said):
        join(join(one, Part()), other)


def test_an_action_its_menu_item_and_a_region_are_no_rivals():
    assert join(ACTION, ITEM, REGION) == Part(ACTION.actions, REGION.regions, menu=ITEM.menu)


def test_a_menu_item_with_no_place_is_an_error():
    with pytest.raises(ImproperlyConfigured, match="shuffle"):
        menu_region([MenuItem("shuffle", "Shuffle")])


@pytest.mark.parametrize(
    ("sheet", "taps", "screen"),
    [
        (None, [], Screen.PRACTICE),
        (duplicate(), [], Screen.DUPLICATE),
        (classic(Pass()), [], Screen.CLASSIC),
        (classic(Pass()), ["earlier"], Screen.CORRECTION),
        (classic(), ["carry-over"], Screen.JOINING),
        (classic(), ["carry-over", "earlier"], Screen.CORRECTION),
        (classic(), ["carry-over", "laid"], Screen.CLASSIC),
    ],
)
def test_the_active_screen(sheet, taps, screen):
    player = Player(sheet)
    for action in taps:
        player.tap(action, "tiles", turn="1", **{"total-1": "90"})
    assert active_screen(read_state(player.stored)) is screen


def test_every_address_has_a_name_of_its_own():
    patterns = [each for top in urlpatterns for each in getattr(top, "url_patterns", [top])]
    assert len({each.name for each in patterns} - {None}) == len(patterns)
