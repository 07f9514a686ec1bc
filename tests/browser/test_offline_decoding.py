import gzip
import json

from scorekeeper.offline import bundle
from tests.browser.support.library import choose_file, open_panel
from tests.browser.support.offline import Phone, WatchedServer, eventually_shows, on_device


def test_the_phone_gets_the_decoders_source_and_nothing_compiled():
    names = json.loads(gzip.decompress(bundle.engine()["libraries.json"].gzipped))
    own = {name for name in names if name.startswith("/app/charset_normalizer/")}
    assert "/app/charset_normalizer/md.py" in own
    assert {name.rpartition(".")[2] for name in own} <= {"py", "typed"}


def test_old_windows_files_are_read_on_the_phone(playwright, launch_options, tmp_path):
    words = tmp_path / "club.txt"
    words.write_bytes("żółw\nłąka\nźdźbło\ngęś\nćma\nsłoń\n".encode("cp1250"))
    with (
        WatchedServer(tmp_path, SCOREKEEPER_WORDS_PL=str(words)) as server,
        Phone(playwright, launch_options, tmp_path / "profile") as phone,
    ):
        app = phone.restart(server.url).open()
        on_device(app.do("offline")).start(edition="pl")
        app.do("word-check").page.keyboard.press("Escape")
        app.enter("H8 across ŻÓŁW").tap("#formed")
        eventually_shows(app, "In our list")

        server.kill()
        open_panel(app, "games", "import-gcg")
        choose_file(app, "#player1 s Süd\n>s: HNOR 8F HORN +14 14\n".encode("cp1252")).shows("Süd")
