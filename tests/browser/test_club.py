"""A club night in the browser: what is typed is kept, and no name is sent."""

import json
from urllib.parse import unquote_plus

from playwright.sync_api import expect

from scoring.lines import End
from tests.browser.support.club import (
    press,
    start_night,
    stored_night,
    stored_scores,
    type_results,
)
from tests.browser.support.driver import DESKTOP, App
from tests.browser.support.library import in_module, restore, saved_file
from tests.support.club import link_to

SIX = "North, South, East, West, Upper, Lower"


def paired(new_app, names=SIX, **options):
    return press(start_night(new_app(**options).open("/club/"), names, "Thursdays"), "Pair round 1")


def test_names_are_read_as_people_paste_them(new_app):
    app = press(new_app().open("/club/"), "New night")

    def read(text):
        app.page.fill("[name=names]", text)
        return app.page.locator(".read-names li").all_text_contents()

    for text in (
        "North\r\nSouth  Two\r\n\r\n Öst\u00a0\r\n",
        "North, South Two;O\u0308st,",
        "1. North\n2) South Two\n 10 Öst",
        "- North\n• South Two\n\u200bÖst",
        "1\tNorth\t\t1500\n2\tSouth\tTwo\t1400\n3\tÖst",
        "North\tSouth Two\tÖst",
        "North, South Two,\nÖst",
        "Name\tRating\nNorth\t1500\nSouth Two\t1400\nÖst\t",
        "Players:\nNorth, South Two, Öst",
        "North, 1500, South Two, 1400\nÖst, 1300",
    ):
        assert read(text) == ["North", "South Two", "Öst"], text
    for text in (
        "North, A\nSouth, B",
        '"North, A", "South, B"',
        "North, A, 1500\nSouth, B, 1400",
        "1;North;A;1500\n2;South;B;",
        '"Surname","First name","Rating"\n"North","A","1500"\n"South","B","1400"',
        'Name,Rating\n"North, A",1500\n"South, B",1400',
    ):
        assert read(text) == ["North, A", "South, B"], text
    read("North, South, north")
    app.shows("cannot have one name: North")


def test_fast_typing_outlives_a_slow_network_a_lost_one_and_a_reload(new_app):
    app = paired(new_app, **DESKTOP).delay_requests(150)
    type_results(app, 401, 302).page.keyboard.type("40")
    app.settle().page.keyboard.type("3\n")
    app.page.route("**/club/change/", lambda route: route.abort())
    app.page.keyboard.type("-4\n405\n30")
    app.shows("No answer from the server")
    app.page.reload()
    app.page.unroute("**/club/change/")
    expect(app.settle().page.locator("[data-unsaved]").last).to_have_value("30")
    assert stored_scores(app) == [[401, 302], [403, -4], None]


def test_a_number_pad_needs_no_enter_or_minus_and_a_double_tap_pairs_once(new_app):
    app = paired(new_app, "North, South")
    app.page.locator("[data-score]").first.tap()
    app.page.keyboard.type("412")
    app.page.tap(".score-key.enter")
    app.page.keyboard.type("8")
    app.page.tap("[data-minus]")
    app.page.tap(".score-key.enter")
    assert stored_scores(app.settle()) == [[412, -8]]
    app.page.dblclick("#pair")
    assert len(stored_night(app.settle())["event"]["rounds"]) == 2
    assert not app.page.is_visible("dialog[open]")


def test_another_tabs_results_and_pairing_leave_a_field_in_use_alone(new_app):
    app = paired(new_app, **DESKTOP)
    other = App(app.page.context.new_page(), app.url).open("/club/")
    app.page.locator("[data-score]").nth(4).focus()
    app.page.keyboard.type("40")
    type_results(press(other, "Thursdays"), 1, 2, 3, 4).settle()
    press(press(other, "Pair round 2"), "Pair anyway")
    expect(app.page.get_by_label("The round after")).to_be_enabled()
    app.page.keyboard.type("5\n6\n")
    assert stored_scores(app.settle()) == [[1, 2], [3, 4], [405, 6]]


def test_a_refused_correction_is_said_while_it_is_true_and_holds_up_the_pairing(new_app):
    app = type_results(paired(new_app, "North, South, East, West"), 400, 300).settle()
    refusal = app.page.locator("#club-refused")
    app.page.locator("[data-score]").first.fill("2o0")
    type_results(app, 410, 310).settle()
    expect(refusal).to_contain_text("table 1 is not saved")
    press(app, "Pair round 2").shows("A correction is not saved")
    press(app, "Pair anyway").shows("2 results to come")
    press(press(app, "This night"), "Print or copy").shows("Round 2 pairings")
    expect(refusal).to_be_hidden()


def test_every_change_is_undone_and_redone_and_none_sends_a_name(new_app):
    app = paired(new_app, "North, South, East", **DESKTOP)
    states = [stored_night(app)]

    def keep():
        states.append(stored_night(app.settle()))

    press(app, "Table 1").page.fill("#game-link", f"North v East: /#{link_to(9, 412, End())} South")
    press(press(app, "Get the result"), " won")
    keep()
    press(app, "Add a player").page.fill("#new-name", "Latecomer")
    press(app, "Add")
    keep()
    press(app, "Latecomer").page.fill("[data-local=name]", "West")
    press(app, "Rename")
    keep()
    press(app, "This night").page.fill("#night-title", "Fridays")
    press(app, "Save")
    keep()
    press(press(press(app, "This night"), "Take back round 1"), "Take it back")
    keep()
    assert (states[-1]["names"][3], states[-2]["event"]["rounds"][0]["games"][0]["scores"]) == (
        "West",
        [9, 412],
    )
    for button, expected in (("Undo", states[-2::-1]), ("Redo", states[1:])):
        for state in expected:
            now = stored_night(press(app, button))
            assert all(now[part] == state[part] for part in ("event", "names", "title"))
    app.shows("Round 1 is taken back.")
    sent = unquote_plus(" ".join(f"{each.url} {each.post_data}" for each in app.requests))
    private = ("North", "South", "East", "West", "Latecomer", "Thursdays", "Fridays")
    assert [word for word in private if word in sent] == []


def test_a_backup_carries_a_night_once_and_never_touches_a_newer_one(new_app):
    app = type_results(paired(new_app), 412, 388).settle()
    night = stored_night(app)
    newer = json.dumps(night | {"event": night["event"] | {"version": 2}, "title": "Later"})
    app.page.evaluate("(text) => localStorage.setItem('scorekeeper:night:newer', text)", newer)
    press(press(app, "All nights"), "Later").shows("saved by a newer version")
    assert saved_file(app, "Download it").decode() == newer
    backup = saved_file(app, "Save a backup")
    other = new_app().open("/club/")
    other.page.get_by_role("link", name="Restore a backup").click()
    other.shows("Back up or restore").settle()
    assert restore(other, backup) == {"nights": 1, "unreadable": 1}
    assert restore(other, backup) == {"present": 1, "unreadable": 1}
    expect(other.page.get_by_text("Games added")).to_be_hidden()
    assert stored_night(press(other.open("/club/"), "Thursdays")) == night


def test_a_step_holds_only_what_changed_and_a_new_night_drops_those_of_earlier_days(new_app):
    app = type_results(paired(new_app), 412, 388).settle()
    night = stored_night(app)
    step = night["back"][-1]
    assert step.keys() == {"event", "did"}
    assert [game is None for game in step["event"]["rounds"][0]["games"]] == [False, True, True]
    old = night | {"updated": night["updated"] - 25 * 60 * 60 * 1000}
    in_module(app, "nights", "(nights, text) => nights.saveRaw('old', text)", json.dumps(old))
    start_night(press(app, "All nights"), "North, South")
    stored = in_module(app, "nights", "(nights) => nights.all().map(({ record }) => record)")
    assert night in stored
    assert old | {"back": [], "answered": []} in stored


def test_the_club_leads_to_the_switch_for_working_offline(new_app):
    app = new_app().open("/club/")
    app.page.get_by_role("link", name="Work offline").click()
    expect(app.settle().page.get_by_role("switch", name="Work offline")).to_be_in_viewport()


def test_full_storage_is_said_and_the_night_goes_on(new_app):
    app = paired(new_app, **DESKTOP)
    app.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    type_results(app, 412, 388).settle().shows("storage is full or blocked").shows("+24")
    assert b"412,388" in saved_file(app, "Back up")


def test_the_club_leads_to_a_duplicate_game(new_app):
    app = new_app().open("/club/")
    app.page.get_by_role("link", name="Duplicate for a room").click()
    expect(app.page.locator("#panel [name=kind]")).to_have_value("duplicate")
