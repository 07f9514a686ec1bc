"""The catalogue of screens. A tour leads a fresh phone round some, and names each on arrival.

The tours find their labels in Django's active language, which `phone_in` makes the phone's too.
"""

from contextlib import contextmanager

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from scoring.house_rules import HouseRules
from scoring.lines import Pass
from tests.browser.support import library, paper
from tests.browser.support.club import press, start_night, type_results
from tests.browser.support.driver import PHONE, App
from tests.browser.support.printing import holding, open_panel
from tests.browser.support.room import store_night
from tests.support import classic, formula_games
from tests.support.club import second_round
from tests.support.duplicate_games import club_night
from tests.support.paper import night_of
from tests.support.printed_games import duplicate, finished_classic, with_racks
from tests.support.published_games import ROWS
from tests.support.six_players import SIX_NAMES, six_finished, six_players

NARROW = {"width": 320, "height": 568}
LONG_NAMES = ["North-by-north-west of the kitchen table", "W" * 40, "Blue", "Зелёный игрок"]
GCG = "#player1 N North\n#player2 B Blue\n>N: AINRT 8D TRAIN +12 12\n>B: AKS I7 ASK +20 20\n"


@contextmanager
def phone_in(language, browser, url, **options):
    """The narrowest phone. Stored settings keep its tiles and its rows the English ones."""
    options = PHONE | {"viewport": NARROW, "locale": language} | options
    with translation.override(language), browser.new_context(**options) as context:
        context.add_init_script("localStorage['scorekeeper:settings'] ??= '{}'")
        app = App(context.new_page(), url).open()
        yield app
    assert app.errors == []


def close(app):
    app.tap("dialog[open] .close")


def first_visit(app):
    yield "first visit"
    app.do("menu")
    yield "first menu"
    close(app)
    app.enter("D8 across TRAIn")
    yield "practice draft"
    app.do("place").do("help")
    yield "help"
    close(app)
    app.do("games").shows(
        _("Games are kept only in this browser, which may clear them. A backup is safer.")
    )
    yield "hardly any games"
    close(app)
    app.do("new-game")
    yield "classic set-up"
    app.check("head_starts").choose("bonus", "other")
    yield "house rules"
    app.choose("kind", "duplicate").choose("players", 24)
    yield "duplicate set-up"


def keyboards(app):
    for edition in ("ru", "pl", "cy"):
        app.choose("edition", edition)
        yield f"keyboard {edition}"


def classic_moves(app):
    app.start(["North", "Blue"])
    yield "empty sheet"
    app.enter("A1 across TRAIN").do("add")
    yield "refusal"
    app.tap(app.square("D8")).do("add").keys("ASK")
    yield "places for a word"
    for _letter in "ASK":
        app.do("erase")
    app.enter("G7 down BIT").shows("BIIT")
    yield "two readings"
    for tab in ("sheet", "sums", "tiles"):
        app.tap(app.page.locator(f'.tabs [data-tab="{tab}"]')) if tab != "sheet" else app.do(
            "sheet"
        )
        yield f"drawer: {tab}"
    for chooser in ("ways", "scoreless"):
        app.tap(f'[data-opens="{chooser}"]')
        yield chooser
        app.page.keyboard.press("Escape")
    app.do("agreed")
    yield "agreed score"
    close(app)
    app.do("add").reveal("penalty", '[data-action="penalty"]')
    yield "menu"
    app.do("penalty")
    yield "penalty"
    close(app)
    app.do("words").fill('[data-word="0"]', "throbs").tap("#mark-tw")
    app.fill('[data-word="1"]', "strainer")
    yield "words"
    app.fill('[data-word="1"]', "").fill('[data-word="0"]', "zzz").do("add")
    yield "overplayed letter"
    library.press(app, _("OK"))
    app.do("points").fill("[data-points]", "23")
    yield "points"


def four_with_a_clock(app):
    app.do("new-game").choose("players", 4).check("clock")
    for seat, name in enumerate(LONG_NAMES, 1):
        app.page.fill(f'[data-name="{seat}"]', name)
    app.do("start-half-way")
    yield "joining"
    app.fill('[name="total-1"]', "312").fill('[name="total-2"]', "1045")
    app.tap('[data-action="carry-over"][data-value="tiles"]')
    yield "copying the board"
    app.do("laid").play("D8 across TRAIN", "I7 down ASK")
    yield "four with a clock"
    app.do("names")
    yield "names"
    close(app)
    app.do("end").choose("went_out", 1).fill('[data-rack="2"]', "QI")
    app.fill('[data-rack="3"]', "4").fill('[data-rack="4"]', "AE?")
    yield "ending"
    app.do("finish")
    yield "result of four"


def six_at_a_changing_table(app):
    holding(app, six_players(house=HouseRules(turn_seconds=90)), SIX_NAMES)
    yield "six with a time for each turn"
    app.do("sheet")
    yield "sheet of six"
    app.do("names")
    yield "six players who come and go"
    close(app)
    holding(app, classic("D8 across tRAIN", house=HouseRules(swap_blanks=True)))
    app.tap(app.square("D8"))
    yield "a blank to swap"
    holding(app, six_players(clock_minutes=25), SIX_NAMES).do("points")
    yield "six with a chess clock"
    holding(app, six_finished(), SIX_NAMES)
    yield "result of six"


def corrections(app):
    holding(app, classic("D8 across TRAIN", "I7 down ASK", *[Pass()] * 4), ["North", "Blue"])
    yield "may end"
    app.review(0)
    yield "an earlier line"
    app.do("line")
    yield "line options"
    app.do("penalty")
    yield "missed penalty"
    close(app)
    app.do("line").do("delete-line")
    yield "correction"


def racks(app):
    holding(app, with_racks(), LONG_NAMES[:2]).do("exchange-tiles")
    yield "an exchange's tiles"
    close(app)
    app.do("turn-rack")
    yield "a turn's rack"
    app.do("note-turn-rack").play("I7 down ASK").review(1).do("line").do("turn-rack")
    yield "an exchange's rack"
    close(app)
    app.do("present").do("end").choose("went_out", "nobody").do("finish")
    app.do("replay-first").do("replay-best")
    yield "the best move of a rack"


def word_list(app):
    holding(app, classic("D8 across TRAIN")).do("word-check")
    close(app)
    app.enter("I7 down XSK")
    yield "word check"
    app.do("challenge")
    yield "challenge"
    app.do("check-challenge")
    yield "challenge checked"
    close(app)
    app.do("find").fill("#finder-rack", "quirk?s")
    yield "finder"


def duplicate_games(app):
    app.start(kind="duplicate", players=1)
    yield "duplicate alone"
    app.do("rack")
    yield "rack"
    close(app)
    app.do("draw").enter("H8 across ZQX").do("add")
    yield "unlisted word"
    holding(app, duplicate()).do("show-round").do("show-round").do("show-round")
    app.enter("H7 down AX").do("set-top")
    yield "changing an earlier top"
    holding(app, formula_games.joker()).do("show-round")
    yield "joker game"
    holding(app, club_night(20, rounds=3), LONG_NAMES).do("show-round").do("points")
    yield "large field"
    app.do("board").do("rulings")
    yield "keys for rulings"
    close(app)
    app.on_the_sheet("#edit-round-3")
    yield "rulings of a round"
    holding(app, duplicate(players=5, rounds=0)).enter("H8 across QUITE").do("add")
    yield "first word's best score"
    holding(app, duplicate()).do("new-game").reveal("published", "#published").fill(
        ROWS.replace("52", "25")
    )
    app.shows(_("Go to line %(line)s") % {"line": 2})
    yield "published game with a slip"
    app.fill("#published", "AEJNOTU JAUNE H4 40").choose("published_as", "fr normal")
    yield "published game to choose"
    app.do("start")
    yield "published game"
    holding(app, duplicate(4), LONG_NAMES)
    yield "duplicate of 4"
    app.do("end")
    yield "duplicate ending"
    holding(app, duplicate(24))
    yield "duplicate of 24"
    app.on_the_sheet("#edit-round-1")
    yield "round of 24"
    close(app)
    app.do("end").do("finish")
    yield "ranking of 24"


def the_room(app):
    holding(app, duplicate(4), LONG_NAMES).do("show-round").do("room")
    yield "opening the room's screen"
    with app.page.context.expect_page() as opened:
        app.do("open-room")
    yield "a top to reveal"
    opened.value.close()
    game = app.page.evaluate("localStorage['scorekeeper:current']")
    app.open(f"/club/room/#game={game}").shows(
        pgettext("duplicate game", "Round %(number)s") % {"number": 3}
    )
    yield "a round for the room"
    night = store_night(app, second_round(), LONG_NAMES)
    app.open(f"/club/room/#night={night}").shows(_("Bye"))
    yield "pairings for the room"


def stored_games(app):
    library.store(app, a=library.record(duplicate(6), LONG_NAMES), b="{")
    holding(app, finished_classic(), ["North", "Blue"])
    yield "result"
    library.list_games(app)
    app.tap('[data-part="figures"] summary')
    yield "games"
    library.open_panel(app, "backup")
    yield "backup"
    library.open_panel(app, "games", "import-gcg")
    library.choose_file(app, GCG.encode()).shows(_("Open the game"))
    yield "import"
    close(app)
    app.do("share-game").page.wait_for_selector(".qr > *")
    yield "share"
    close(app)
    library.open_panel(app, "export-gcg")
    yield "export"
    close(app)
    open_panel(app)
    yield "print a game"
    app.choose("print_sheet", "sheet")
    yield "print a blank sheet"


def reveal(app, selector):
    app.page.locator(selector).evaluate_all("all => all.forEach(each => each.hidden = false)")


def alerts(app):
    """Other tests bring about each of these. Here they are only shown."""
    reveal(app, ".alert[id]")
    yield "alerts"
    stylesheet = app.page.get_attribute("[rel=stylesheet]", "href")
    language = translation.get_language()
    address = app.url + stylesheet.replace("app.css", f"offline/{language}/notices.html")
    notices = app.page.request.get(address).text()
    app.reload().page.locator("#offline-alerts").evaluate(
        "(alerts, html) => alerts.insertAdjacentHTML('afterend', html)", notices
    )
    reveal(app, "[data-offline-notice]")
    yield "offline notices"


def running_a_night(app):
    press(app.open("/club/"), _("New night"))
    yield "new night"
    app.page.go_back()
    start_night(app, f"North, South, East, West, {'W' * 40}", "W" * 60)
    type_results(
        press(app, _("Pair round %(next_round)s") % {"next_round": 1}), 412, 388, 9
    ).settle()
    yield "club round"
    for button in (_("Table %(table)s") % {"table": 2}, _("Change"), _("This night")):
        press(app, button)
        yield f"club panel: {button}"
        app.page.keyboard.press("Escape")
    if app.page.is_visible("[data-show=standings]"):
        press(app, _("Standings"))
    yield "club standings"
    app.page.locator("[data-standing] button").nth(2).press("Enter")
    press(app.settle(), _("Forfeit the rest"))
    yield "club round with a leaver"
    press(app, _("Pair round %(next_round)s") % {"next_round": 2})
    yield "club panel: results are missing"
    app.page.keyboard.press("Escape")
    press(app, _("All nights"))
    yield "club nights"


def other_pages(app):
    for name, address in {
        "link": "/move/1/en/T-H.dl-ROB-S.tw/S.tw-TRAINER.old/98c0",
        "bad link": "/move/1/en/",
        "help page": "/help/",
        "score sheet page": "/print/classic/?players=4",
        "tracking page": "/print/tracking/",
        "duplicate sheet page": "/print/duplicate/",
        "no such page": "/nowhere/",
    }.items():
        app.open(address)
        yield name


def club_paper(app):
    paper.open_night(app.open("/club/"), night_of(4, 2, bye_spread=0), LONG_NAMES, title="W" * 40)
    paper.open_paper(app, "print")
    yield "a night's prints"
    paper.open_paper(paper.close_paper(app), "tsh-save").shows(_("Save the file"))
    yield "saving for tsh"
    paper.close_paper(app).tap('#night [data-go="list"]')
    paper.open_paper(app, "season").tap("#paper summary")
    yield "the season"
    paper.open_paper(paper.close_paper(app), "tsh-open")
    paper.choose_tsh(app, b"North 0 2; 412; cume 5\nSouth 0 1; 388").shows(_("Open as a night"))
    yield "opening a tsh file"


TOURS = (
    first_visit,
    keyboards,
    classic_moves,
    four_with_a_clock,
    six_at_a_changing_table,
    corrections,
    racks,
    word_list,
    duplicate_games,
    the_room,
    stored_games,
    alerts,
    running_a_night,
    other_pages,
    club_paper,
)
