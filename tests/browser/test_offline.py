"""A phone whose switch is already on. Each test has its own copy of that phone."""

import ast
import json
from io import BytesIO
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from scorekeeper.release import PACKAGES
from sheets.wording.languages import LANGUAGES
from tests.browser.support.club import press, start_night, stored_scores, type_results
from tests.browser.support.house_game import TOTALS, play_with_every_rule
from tests.browser.support.languages import said, speaks, switch
from tests.browser.support.offline import (
    ON_DEVICE,
    START_MS,
    SWITCH,
    Phone,
    WatchedServer,
    eventually_shows,
    kept_addresses,
    on_device,
    release_of,
    run,
    until,
)
from tests.browser.support.room import opened_by
from tests.browser.support.whole_games import enter_game
from tests.support.every_view import every_request
from tests.support.whole_games import whole_game
from tools.chromium import full_chromium

HOUSEKEEPING = ("GET /offline/", "GET /service-worker.js")


@pytest.fixture(scope="module")
def original(playwright, launch_options, tmp_path_factory):
    folder = tmp_path_factory.mktemp("original")
    with WatchedServer(folder) as server, Phone(playwright, launch_options, folder / "p") as phone:
        app = phone.restart(server.url).open()
        on_device(app.do("offline"))
    return SimpleNamespace(profile=phone.profile, port=server.port)


@pytest.fixture
def server(original, tmp_path):
    with WatchedServer(tmp_path, original.port) as running:
        yield running


@pytest.fixture
def phone(playwright, launch_options, original, tmp_path):
    with Phone(playwright, launch_options, tmp_path / "profile", original.profile) as copy:
        yield copy


@pytest.fixture
def app(phone, server):
    return phone.restart(server.url).open()


def beyond_housekeeping(server):
    return [line for line in server.take_requests() if not line.startswith(HOUSEKEEPING)]


def come_online(app):
    """Have the page look for a new release."""
    app.page.evaluate("void dispatchEvent(new Event('online'))")


def hold_the_engine(app):
    """From the next load, the engine starts only once the page calls `letStart()`."""
    app.page.add_init_script(
        """const held = new Promise((resolve) => { window.letStart = resolve; });
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (data) {
          held.then(() => post.call(this, data));
        };"""
    )


def test_a_whole_game_is_played_and_printed_with_no_server(phone, server):
    server.kill()
    app = phone.restart(server.url).open()
    sheet, scores, totals = whole_game("english")
    assert enter_game(app, sheet) == scores
    assert app.totals == totals
    app = phone.restart(server.url).open()
    assert app.totals == totals
    app.do("print")
    expect(app.page.locator("[data-print]")).to_be_enabled()
    paper = " ".join(page.extract_text() for page in PdfReader(BytesIO(app.page.pdf())).pages)
    assert all(str(total) in paper for total in totals)


def test_a_game_with_every_house_rule_is_played_and_printed_with_no_server(phone, server):
    server.kill()
    app = play_with_every_rule(phone.restart(server.url).open())
    assert app.totals == TOTALS
    app.do("end").do("finish").do("print")
    expect(app.page.locator("#print-preview")).to_contain_text("House rules: racks of 8")
    assert app.totals == TOTALS


def test_the_room_follows_a_game_with_no_server(phone, server):
    server.kill()
    app = phone.restart(server.url).open().start(kind="duplicate").do("room")
    room = opened_by(app, lambda: app.do("open-room"))
    app.enter("D8 across TRAIN").do("set-top").do("reveal")
    eventually_shows(room, "12 points")


def test_no_request_carries_a_move_or_the_address_of_a_page(app, phone, server):
    app.start(["North", "Blue"]).enter("D8 across TRAIN")
    link = app.page.input_value("[data-link]")
    assert app.do("add").reload().totals == [12, 0]
    app.do("menu").shows("Nothing that you type leaves it")
    app.do("help").shows("Letter values").do("close").do("print")
    expect(app.page.locator("#print-preview")).to_contain_text("North")
    app.choose("print_sheet", "tiles").shows("Tile tracking: English").do("close")
    # The service worker is asleep in a new browser, as it is when a link comes in a message.
    app = phone.restart(server.url)
    for address, text in [
        (link, "TRAIN"),
        (f"{server.url}/help/", "Entering a move"),
        (f"{server.url}/nowhere/", "There is no such page"),
        (f"{server.url}/print/classic/?heading=Club+night", "Club night"),
    ]:
        app.page.goto(address)
        eventually_shows(app, text)
        if address == link:
            app.touch('[data-action="edit-move"]')
            eventually_shows(app, "Resume")
            expect(app.page.locator('[data-word="0"]')).to_have_value("TRAIN")
    expect(app.page.locator("[data-print]")).to_be_visible()
    app.page.goto(f"{server.url}/print/classic/")
    with app.page.expect_download() as saved:
        app.touch("text=A4 PDF")
    assert PdfReader(saved.value.path()).pages
    assert beyond_housekeeping(server) == []


def test_the_last_screen_shows_at_once_and_early_taps_are_answered_in_order(app, server):
    app.start(["North", "Blue"]).play("D8 across TRAIN")
    hold_the_engine(app)
    app.page.reload()
    expect(app.page.locator('[data-total="1"]')).to_have_text("12")
    app.shows("North")
    for target in ('[data-square="I8"]', '[data-key="S"]', '[data-action="add"]'):
        app.touch(target)
    assert (app.totals, app.page.locator(ON_DEVICE).count()) == ([12, 0], 0)
    app.page.evaluate("letStart()")
    assert on_device(app).totals == [12, 6]
    assert beyond_housekeeping(server) == []


def test_phone_and_server_give_the_same_html_for_every_kind_of_view(app, server):
    requests = every_request()
    script = """async ({ startEngine }, requests) => {
      const ask = await startEngine({});
      const replies = [];
      for (const request of requests) replies.push(await ask(...request));
      return replies;
    }"""
    fetch_the_lists = """async ({ downloadAll }, release) => {
      const { lists } = await (await fetch(`/static/${release}/offline/inventory.json`)).json();
      await downloadAll(Object.values(lists), () => {});
    }"""
    run(app.page, "offline/download.js", fetch_the_lists, release_of(app))
    replies = run(app.page, "offline/engine.js", script, [list(each[:4]) for each in requests])
    for request, reply in zip(requests, replies, strict=True):
        assert (reply["status"], reply["text"]) == (request.status, request.text), request[:3]
        assert reply["refused"] == (request.method == "POST" and request.status in (400, 422))


def test_the_language_is_changed_and_kept_with_no_server(app, phone, server, client):
    server.kill()
    assert switch(app.enter("D8 across TRAIN"), "pl").move_total == 12
    app.shows(said("pl", "Start a game"))
    app = speaks(phone.restart(server.url).open(), "pl")
    assert (app.page.url, app.move_total) == (f"{server.url}/", 12)
    paths = [f"/print/classic/?lang={code}&copies=x" for code in LANGUAGES]
    paths += [f"/help/?lang={code}" for code in LANGUAGES]
    script = """async ({ startEngine }, paths) => {
      const ask = await startEngine({});
      return Promise.all(paths.map(async (path) => (await ask("GET", path)).text));
    }"""
    replies = run(app.page, "offline/engine.js", script, paths)
    assert replies == [client.get(path).text for path in paths]
    app.page.goto(f"{server.url}/help/")
    eventually_shows(app, said("pl", "Entering a move"))
    app.page.wait_for_load_state()
    switch(app, "de")
    eventually_shows(app, said("de", "Entering a move"))


def test_a_club_night_is_run_and_reopened_with_no_server(app, server):
    server.kill()
    app.open("/club/").page.wait_for_selector("#nights")
    press(start_night(app, "North, South, East"), "Pair round 1")
    assert stored_scores(type_results(app, 412, 388).settle()) == [[412, 388]]
    expect(app.reload().page.locator("[data-score]").first).to_have_value("412", timeout=START_MS)


def test_a_word_list_is_fetched_once_and_its_absence_holds_up_no_move(app, phone, server):
    server.kill()
    assert app.start(edition="fr").play("H8 across FA").totals == [10, 0]
    app.do("find").fill("#finder-rack", "quiz").shows("has not been fetched yet")
    server.start()
    found = '[data-action="draft-found"]'
    expect(app.page.locator(found).first).to_be_visible(timeout=START_MS)
    assert phone.restart(server.url).open().page.locator(found).count()
    lists = [line.rpartition("/")[2] for line in server.take_requests() if line.endswith(".bin")]
    assert lists == ["fr.bin"]


def imported_by_the_source():
    for path in (path for package in PACKAGES for path in package.rglob("*.py")):
        if "commands" in path.parts:
            continue
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                yield ast.unparse(node)


def test_all_that_the_source_imports_is_on_the_phone_however_late_it_is_imported(app):
    only_on_a_server = ("django_stubs_ext", "scorekeeper.cli", "__future__")
    statements = {
        each for each in imported_by_the_source() if each.split()[1] not in only_on_a_server
    }
    failures = run(
        app.page.workers[0],
        "offline/python.js",
        """async ({ startPython }, statements) => {
          const inventory = await (await fetch("../../offline/inventory.json")).json();
          const { savedMemory } = await import(new URL("store.js", location));
          const memory = await savedMemory(inventory.environment.SCOREKEEPER_RELEASE);
          if (!memory) throw new Error("The engine's memory was not saved");
          const pyodide = await startPython(inventory, memory);
          return statements.filter((each) => {
            try { pyodide.runPython(each); } catch { return true; }
          });
        }""",
        [*sorted(statements), "import segno.writers", "import django.contrib.admin"],
    )
    assert failures == ["import django.contrib.admin"]


def test_an_update_arrives_whole_between_moves_and_keeps_the_game(app, phone, server):
    app.start(["North", "Blue"]).play("D8 across TRAIN").enter("I7 down ASK")
    before = release_of(app)
    server.kill()
    server.environment["SCOREKEEPER_RELEASE"] = "next"
    server.spoil("/static/next/js/input/taps.js")
    server.start()
    with app.page.expect_worker() as trial:
        come_online(app)
    until(app, lambda: trial.value not in app.page.workers)
    assert (release_of(app.reload()), app.move_total) == (before, 19)

    server.mend()
    server.take_requests()
    remembered = "async ({ savedMemory }) => Boolean(await savedMemory('next'))"
    until(app, lambda: come_online(app) or run(app.page, "offline/store.js", remembered))
    assert not [line for line in server.take_requests() if "pyodide" in line or "POST" in line]
    server.kill()
    app.page.wait_for_timeout(4000)
    assert (release_of(app), app.move_total) == (before, 19)

    with app.page.expect_navigation():
        app.do("add")
    assert (release_of(on_device(app)), app.totals) == ("next", [12, 19])
    app = phone.restart(server.url).open().shows("North")
    assert (release_of(app), app.play("G7 down BT").totals) == ("next", [21, 19])
    assert not [address for address in kept_addresses(app) if before in address]


def test_an_engine_that_cannot_start_sends_nothing_until_the_server_is_chosen(app, server):
    app.start().play("D8 across TRAIN")
    app.page.add_init_script("window.Worker = class { constructor() { throw new Error(); } }")
    app.page.reload()
    eventually_shows(app, "The offline engine could not run")
    for target in ('[data-square="I8"]', '[data-key="S"]', '[data-action="add"]'):
        app.touch(target)
    assert beyond_housekeeping(server) == []
    assert app.tap('[data-offline="leave"]:visible').totals == [12, 6]
    app.do("menu").shows("Moves are scored on the server")


def test_damaged_memory_and_files_are_replaced(app):
    app.start().play("D8 across TRAIN")
    wasm = next(address for address in kept_addresses(app) if address.endswith(".wasm"))
    damage = """async ({ keepFile, saveMemory }, [wasm, release]) => {
      await keepFile(wasm, new Response("damaged"));
      await saveMemory(release, new Uint8Array(64));
    }"""
    run(app.page, "offline/store.js", damage, [wasm, release_of(app)])
    assert on_device(app.reload()).play("I7 down ASK").totals == [12, 19]


def test_turning_it_off_frees_the_space_in_every_tab_and_keeps_the_game(app, phone, server):
    app.start().play("D8 across TRAIN")
    other = phone.new_tab(server.url).open()
    expect(other.page.locator(SWITCH)).to_have_attribute("aria-checked", "true")
    other.do("offline")
    for tab in (app, other):
        expect(tab.page.locator(ON_DEVICE)).to_have_count(0)
        expect(tab.page.locator(SWITCH)).to_have_attribute("aria-checked", "false")
    left = """async () => [await caches.keys(), await indexedDB.databases(),
      await navigator.serviceWorker.getRegistrations()].flat().length"""
    until(app, lambda: not app.page.evaluate(left))
    assert other.reload().play("I7 down ASK").totals == [12, 19]
    assert other.page.evaluate(left) == 0
    assert "POST /tap/" in server.take_requests()


def test_it_can_be_turned_off_and_on_again_without_a_reload(app, phone, server):
    app.start().play("D8 across TRAIN").do("offline")
    expect(app.page.locator(ON_DEVICE)).to_have_count(0)
    on_device(app.do("offline"))
    server.kill()
    assert phone.restart(server.url).open().play("I7 down ASK").totals == [12, 19]


def test_with_no_server_turning_it_off_asks_first(app, server):
    server.kill()
    app.start().do("offline").shows("The server cannot be reached")
    app.tap('[data-offline="keep"]')
    assert app.page.is_hidden("#offline-needed")
    assert app.reload().play("D8 across TRAIN").totals == [12, 0]
    app.do("offline").touch('[data-offline="delete"]')
    expect(app.page.locator(SWITCH)).to_have_attribute("aria-checked", "false")


def test_the_browser_would_install_it(phone, server):
    # The headless shell installs nothing, and so finds no fault with any page.
    phone.options |= {"executable_path": full_chromium(), "channel": "chromium"}
    app = phone.restart(server.url).open()
    session = app.page.context.new_cdp_session(app.page)
    assert json.loads(session.send("Page.getAppManifest")["data"])["display"] == "standalone"
    assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    app.page.goto("about:blank")
    assert session.send("Page.getInstallabilityErrors")["installabilityErrors"]
