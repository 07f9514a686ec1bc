"""Every address of the app."""

from django.conf import settings
from django.urls import URLPattern, path, re_path

from sheets import views
from sheets.club import paper, room, tsh_files
from sheets.club import views as club
from sheets.formats.move_link import PREFIX
from sheets.library import game_link, games, gcg_files
from sheets.printing import views as printing
from sheets.printing.orders import Printable
from sheets.tools import help, move_link
from sheets.wording.languages import LANGUAGES

# These are named after the release and cached for ever, as static files are.
_STATIC = settings.STATIC_URL.removeprefix("/")


def _kept_pages(folder: str, language: str) -> list[URLPattern]:
    return [
        path(
            f"{_STATIC}{folder}/{name}.html",
            views.kept_page,
            {"name": name, "language": language},
            name=f"{folder}/{name}".replace("/", "-"),
        )
        for name in ("board", "relay", "notices")
    ]


urlpatterns = [
    path("tap/", views.tap, name="tap"),
    path("", views.page, name="page"),
    path("help/", help.guide, name="help"),
    re_path(rf"^{PREFIX}(?:/(?P<code>[\s\S]*))?$", move_link.shared_move, name="shared-move"),
    path("games/describe/", games.describe_games, name="describe-games"),
    path("games/link/write/", game_link.write_link, name="write-game-link"),
    path("games/link/read/", game_link.read_link, name="read-game-link"),
    path("games/move/read/", move_link.read_move, name="read-move-link"),
    path("games/gcg/read/", gcg_files.read_file, name="read-gcg"),
    path(
        "print/classic/", printing.blank_sheet, {"sheet": Printable.CLASSIC}, name="print-classic"
    ),
    path(
        "print/tracking/",
        printing.blank_sheet,
        {"sheet": Printable.TRACKING},
        name="print-tracking",
    ),
    path(
        "print/duplicate/",
        printing.blank_sheet,
        {"sheet": Printable.DUPLICATE},
        name="print-duplicate",
    ),
    path("print/game/", printing.game_sheet, name="print-game"),
    path("club/print/", paper.night_sheet, name="print-night"),
    path("club/season/", paper.season_sheet, name="print-season"),
    path("club/tsh/read/", tsh_files.read_file, name="read-tsh"),
    path("club/tsh/write/", tsh_files.write_file, name="write-tsh"),
    path("club/", club.page, name="club"),
    path("club/new/", club.new_night, name="club-new"),
    path("club/change/", club.change, name="club-change"),
    path("club/night/", club.night, name="club-night"),
    path("club/room/", room.page, name="room"),
    path("club/room/game/", room.game, name="room-game"),
    path("club/room/night/", room.night, name="room-night"),
    path(f"{_STATIC}app.css", views.stylesheet, name="stylesheet"),
    path(f"{_STATIC}game.css", views.stylesheet, {"group": "game"}, name="game-stylesheet"),
    *_kept_pages("offline", "en"),  # Where a service worker that knows of no language looks.
    *(each for code in LANGUAGES for each in _kept_pages(f"offline/{code}", code)),
]
