"""What the scripts write and save, on an English phone whose page is in a made-up language."""

import pytest

from tests.browser.support import library, paper
from tests.browser.support.printing import holding
from tests.support import ROOT
from tests.support.made_up_language import CODE, escapes, made_up, write_catalogue
from tests.support.paper import night_of
from tests.support.printed_games import duplicate, finished_classic
from tools.server import Server

NAMES = ["NORTH", "SOUTH", "EAST", "WEST"]
STRANGER = "#player1 N NORTH\n#player2 S SOUTH\n>N: AINRT 8D TRAIN +12 12\n>WEST: AKS I7 ASK +9 9\n"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(
        DJANGO_SETTINGS_MODULE="tests.support.made_up_settings",
        MADE_UP_CATALOGUE=str(write_catalogue(tmp_path_factory.mktemp("locale"))),
        PYTHONPATH=str(ROOT),
    ) as running:
        yield running


def saved(app, label):
    with app.page.expect_download() as download:
        library.press(app, made_up(label))
    return download.value.suggested_filename, download.value.path().read_text("utf-8-sig")


def tour(app):
    library.store(app, a=library.record(finished_classic(), NAMES[:2]), b="{")
    yield holding(app, finished_classic(), NAMES[:2])
    library.list_games(app)
    yield app.tap('[data-part="figures"] summary')
    library.open_panel(app, "import-gcg")
    # The name comes back between whatever quotation marks the language has.
    yield library.choose_file(app, STRANGER.encode()).shows(made_up("is not one of this game"))
    assert "WEST" in app.text('[data-part="problem"]')

    yield holding(app, duplicate(4), NAMES).do("end").do("finish")
    name, ranking = saved(app, "CSV file")
    assert name == f"scorekeeper-{made_up('ranking')}.csv"
    shown = app.page.locator(".settlement tbody td:nth-of-type(3)").all_inner_texts()
    assert all("," in each for each in shown)
    assert [f"{row.split(';')[4]}%" for row in ranking.splitlines()[1:]] == shown

    yield paper.open_night(app.open("/club/"), night_of(4, 2), NAMES)
    yield paper.open_paper(app, "print")
    assert saved(app, "Save CSV")[0] == f"{made_up('pairings')}-2026-03-14-2.csv"
    paper.close_paper(app).tap('#night [data-go="list"]')
    yield paper.open_paper(app, "season").tap("#paper summary")


def test_no_script_writes_english(new_app):
    app = new_app()
    app.page.route(
        lambda address: "/static/" not in address,
        lambda route: route.continue_(headers=route.request.headers | {"accept-language": CODE}),
    )
    assert [text for _ in tour(app.open()) for text in escapes(app.page.content())] == []
