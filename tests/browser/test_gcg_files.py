import json
import random
from base64 import b64encode

from playwright.sync_api import expect

from scoring import gcg
from scoring.lines import End, Leftover
from tests.browser.support.library import (
    choose_file,
    in_module,
    list_games,
    open_panel,
    press,
    record,
    saved_file,
    sent,
    store,
    stored,
    variations,
)
from tests.support import GAMES, classic, needs_games
from tests.support.encodings import saved_copies

GAME = """#player1 north North Côte
#player2 süd Süd
#title Secret final
>north: HNOR 8F HORN +14 14 secret, after the total
#note A secret
that goes on\x0csecretly
>süd: AFM H6 FA.M +9 9
"""
ODD = [
    GAME,
    "",
    "#note Secret",
    "Secret\0\x01",
    GAME.replace("süd", "north"),
    GAME.replace("Côte", "CÃ´te"),
    GAME.replace("#player", "#secret"),
    GAME + ">P1: - +0 14\n",
    GAME + ">text0: - +0 14\n",
    GAME + ">north AEPST 10F PASTE +25 39\n",
    GAME + ">north: North secretly played 10F PASTE +25 39\n",
    GAME + ">north: 10F Secret\n",
    GAME + "North: AEPST 10F PASTE +25 39\n#secret\nSecret again\n",
    GAME + "#note one\u2028>secret: line\x85>secret: only\n",
    "#lexicon Secret\n#tile secret\n#tile-distribution secret\n" + GAME,
    "#lexicon FRA20 secret\n#tile [CH] [ch] secret\n" + GAME,
    GAME + "#note \x1b[32mSecret\x1b[0m\n",
    "#tile-distribution secret_super\n" + GAME,
    "#orientation: Lettered-Rows\n" + GAME,
    "#orientation secret\n#game-board Secret\n#tile-set secret\n" + GAME,
    "#game-type secret\n#board-layout Secret\n" + GAME,
    GAME + ">north: - +0 14\n>süd: - +0 9\n" * 4000,
]


def stripped(app, files):
    """What the page would post for each file, and the names that it would put back."""
    return in_module(
        app,
        "library/gcg-names",
        """async ({ strip }, [files, keywords]) => {
          const main = document.querySelector("script[type=module]").src;
          const { decode } = await import(new URL("library/decoding.js", main));
          return Promise.all(files.map(async (file) => {
            const bytes = Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0));
            const { text, numbers, reveal } = strip(await decode(bytes), new Set(keywords));
            const hidden = (text.match(/text\\d+(Ã©)?/g) ?? []).map((each) => [each, reveal(each)]);
            return { text, numbers: `${numbers}`, hidden: Object.fromEntries(hidden) };
          }));
        }""",
        [[b64encode(each).decode() for each in files], sorted(gcg.KEYWORDS)],
    )


def assert_read_alike(data, posted):
    whole, bare = gcg.read_bytes(data), gcg.read(posted["text"])
    numbers = ["0", *posted["numbers"].split(",")]
    assert (bare.sheet, bare.edition_guessed) == (whole.sheet, whole.edition_guessed), data
    assert tuple(posted["hidden"].get(name, name) for name in bare.names) == whole.names
    assert [(int(numbers[each.line]), str(each.reason)) for each in bare.problems] == [
        (each.line, str(each.reason)) for each in whole.problems
    ], data


@needs_games
def test_every_real_game_reads_the_same_without_its_free_text(app):
    files = [path.read_bytes() for path in sorted(GAMES.glob("*.gcg"))]
    assert len(files) == 200
    for data, posted in zip(files, stripped(app, files), strict=True):
        assert_read_alike(data, posted)


@needs_games
def test_every_real_game_gives_its_text_in_every_encoding(app):
    copies = saved_copies("utf-8", "cp1252", "utf-16", "utf-16-le", "utf-16-be")
    wrong = in_module(
        app,
        "library/decoding",
        """async ({ decode }, copies) => {
          const wrong = [];
          for (const [name, file, text] of JSON.parse(copies)) {
            const bytes = Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0));
            if ((await decode(bytes)) !== text) wrong.push(name);
          }
          return wrong;
        }""",
        json.dumps([(name, b64encode(data).decode(), text) for name, data, text in copies]),
    )
    assert wrong == []


def test_the_detector_is_fetched_only_once_a_file_is_chosen(app):
    open_panel(app, "games", "import-gcg").page.fill(".games textarea", GAME)
    assert "/vendor/" not in sent(app.shows("no problems found"))
    choose_file(app, GAME.replace("Côte", "O’Côte").encode("cp1252")).shows("North O’Côte")
    assert "/vendor/" in sent(app)


def test_zeros_that_pad_a_file_change_nothing(app):
    encodings = ("utf-8", "latin-1", "utf-16-le", "utf-16-be")
    clean, *padded = stripped(
        app, [GAME.encode(), *(GAME.encode(e) + bytes(64) for e in encodings)]
    )
    for posted in padded:
        assert (gcg.read(posted["text"]), posted["hidden"]) == (
            gcg.read(clean["text"]),
            clean["hidden"],
        )


def test_without_the_detector_utf_8_opens_and_any_other_file_is_refused(app):
    app.page.route("**/vendor/**", lambda route: route.abort())
    open_panel(app, "games", "import-gcg")
    # These bytes are valid UTF-8 as well, in which Ł would be an A.
    polish = "#player1 Ł Ł\n>Ł: ŁAD 8H ŁAD +12 12\n".encode("utf-16-le")
    for data in (GAME.encode("latin-1"), GAME.encode("utf-16"), polish):
        choose_file(app, GAME.encode("utf-8-sig")).shows("North Côte")
        choose_file(app, data).shows("Save it as UTF-8")
        expect(app.page.locator(".games .submit")).to_be_hidden()


def test_odd_files_read_the_same_and_leak_nothing(app):
    files = [text.encode() for text in ODD] + variations(GAME)
    for data, posted in zip(files, stripped(app, files), strict=True):
        assert_read_alike(data, posted)
        assert not any(word in posted["text"].lower() for word in ("north", "süd", "secret"))


def test_mangled_files_read_the_same(app):
    chance = random.Random(5)
    game = GAME + ">north: IT (challenge) +5 19\n>north: QZ -Q +0 19\n>süd:  (QZ) +40 49\n"

    def mangled():
        at = chance.randrange(len(game))
        added = "".join(chance.choices(" \n\r\t>#:+-−()?.8AZé\ufeff\xa0", k=chance.randrange(3)))
        return (game[:at] + added + game[at + chance.randrange(4) :]).encode()

    files = [mangled() for _ in range(150)]
    for data, posted in zip(files, stripped(app, files), strict=True):
        assert_read_alike(data, posted)


def test_a_name_in_the_place_of_tiles_is_not_posted(app):
    lines = [">north: North - +0 14", ">north: (North) +5 19", ">süd: -north"]
    for posted in stripped(app, [(GAME + line).encode() for line in lines]):
        assert "north" not in posted["text"].lower()


def test_a_pasted_game_shows_its_problems_and_asks_for_the_edition(app):
    open_panel(app, "games", "import-gcg").shows("Comments are not kept")
    app.page.fill(".games textarea", GAME.replace("+9 9", "+90 90") + ">East<b>: - +0 0")
    app.shows("Line 7: The play is recorded as 90, but it scores 9 on the board.")
    app.shows("Line 8: “East<b>” is not one of this game’s players.")
    expect(app.page.locator(".games select")).to_have_value("en")
    app.page.select_option(".games select", "fr")
    press(app.shows("French · 2 plays"), "Open the game")
    assert app.shows("North Côte").totals == [14, 90]
    assert [json.loads(each)["sheet"]["setup"]["edition"] for each in stored(app).values()] == [
        "fr"
    ]
    assert not any(word in sent(app).lower() for word in ("north", "east<", "secret"))


def test_a_megabyte_of_comments_opens_and_more_is_refused(app):
    data = ("#lexicon NWL23\n" + "#-\n\n" * 250_000 + GAME).encode("latin-1")
    open_panel(app, "games", "import-gcg")
    choose_file(app, data + b" " * 50_000).shows("larger than 1 MB")
    choose_file(app, data).shows("no problems found")
    expect(app.page.locator(".games select")).to_be_hidden()
    assert press(app, "Open the game").shows("Süd").totals == [14, 9]


def test_an_export_has_distinct_nicks_and_names_that_break_no_line(app):
    names = ["North: $& x", "north  X", "\n>P1: - +9 9\u2028#", ""]
    sheet = classic("F8 across HORN", "H6 down FAM", 17, 0, players=4)
    list_games(store(app, game=record(sheet, names)))
    open_panel(press(app, "Resume"), "export-gcg").shows("only as points")
    data = saved_file(app, "Save the file")
    again = gcg.read_bytes(data)
    assert (again.problems, again.totals) == ((), (14, 9, 0, 0))
    assert again.names == ("North: $& x", "north X", ">P1: - +9 9 #", "Player 4")
    events = [line.split(":")[0] for line in data.decode().splitlines() if line[0] == ">"]
    assert events == [">North_x", ">north_X2", ">P1_9_9", ">P4"]
    assert "North" not in sent(app)


def test_the_chosen_programs_file_is_saved_with_the_starter_first(app):
    sheet = classic("F8 across HORN", End(2, (Leftover(("Q",)), Leftover())), first=2)
    list_games(store(app, game=record(sheet, ["North", "South"])))
    open_panel(press(app, "View"), "export-gcg").shows("Which is it for?")
    assert not app.page.get_by_role("button", name="Save the file").count()
    for program, totals in (("Quackle", (34, 0)), ("Woogles", (24, -10))):
        app.page.check(f'[name="program"][value="{program}"]')
        again = gcg.read_bytes(saved_file(app, "Save the file"))
        assert (again.names, again.totals) == (("South", "North"), totals)


def test_the_names_of_six_players_are_read_and_not_sent(app):
    header = "".join(f"#player{seat} n{seat} North {seat}\n" for seat in range(1, 7))
    text = header + ">n6: AINRT 8D TRAIN +12 12\n"
    open_panel(app, "games", "import-gcg").page.fill(".games textarea", text)
    assert "North" not in sent(app.shows("North 6"))
