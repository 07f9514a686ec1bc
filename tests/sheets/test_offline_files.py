import gzip
import json
import re
from gettext import GNUTranslations
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import django
import pytest
from django.conf import settings
from django.test import Client, override_settings
from django.urls import resolve

from hatch_build import bring_pyodide
from scorekeeper.offline import bundle, catalogues
from scorekeeper.offline.inventory import StaleError
from scorekeeper.offline.inventory import inventory as cached_inventory
from scorekeeper.release import ASSETS, files_in, release_name
from sheets.urls import urlpatterns
from sheets.wording.languages import LANGUAGES
from tests.support import ROOT
from tests.support.every_view import every_request


@pytest.fixture(scope="module")
def inventory():
    if problem := bring_pyodide(ROOT):
        pytest.skip(problem)
    # Pyodide may have come only now, after the settings named the release.
    with override_settings(RELEASE_IS_DIGEST=False):
        return Client().get(f"{settings.STATIC_URL}offline/inventory.json").json()


def names_in(folder):
    return {path.relative_to(folder).as_posix() for path in files_in(folder)}


def test_every_file_is_served_as_the_inventory_describes_it(inventory, client):
    for entry in (*inventory["page"], *inventory["engine"].values(), *inventory["lists"].values()):
        response = client.get(entry["url"], headers={"Accept-Encoding": "gzip"})
        content = response.getvalue()
        if response.get("Content-Encoding"):
            content = gzip.decompress(content)
        assert (len(content), sha256(content).hexdigest()) == (entry["size"], entry["digest"])


def test_the_switch_gives_the_size_of_the_download_which_is_at_most_7_mb(inventory, client):
    size = sum(each["packed"] for each in (*inventory["page"], *inventory["engine"].values()))
    assert size <= 7_000_000
    assert f"a {round(size / 1e6)} MB download" in client.get("/").text


def test_the_phone_keeps_every_static_file_that_a_view_refers_to(inventory):
    reference = re.compile(rf'"({settings.STATIC_URL}[^"]+)"')
    wanted = {url for each in every_request() for url in reference.findall(each.text)}
    wanted |= {settings.STATIC_URL + name for name in names_in(ASSETS / "static")}
    assert wanted - {entry["url"] for entry in inventory["page"]} == set()


def test_the_requests_that_phone_and_server_are_compared_on_render_every_template():
    rendered = {name for each in every_request() for name in each.templates}
    assert sorted(names_in(ASSETS / "templates") - rendered) == []


def test_those_requests_reach_every_address():
    reached = {
        resolve(each.path.partition("?")[0]).func for each in every_request() if each.status == 200
    }
    missed = [each.name for each in urlpatterns if each.callback not in reached]
    assert missed == ["stylesheet", "game-stylesheet"]


def test_word_lists_are_apart_from_the_source(inventory):
    source = json.loads(gzip.decompress(bundle.engine()["source.json"].gzipped))
    assert "/app/scoring/data/editions.toml" in source
    assert "/app/scoring/data/words/en.bin" in inventory["lists"].keys() - source.keys()


def test_the_phone_gets_back_every_catalogue_as_the_server_has_it(inventory, tmp_path):
    homes = {"django": Path(django.__file__).parent.parent, "sheets": ROOT}
    for archive, package in (("libraries.json", "django"), ("source.json", "sheets")):
        files = json.loads(gzip.decompress(bundle.engine()[archive].gzipped))
        catalogues.unpack(files[f"/app/{package}/{catalogues.PACKED}"], tmp_path)
        written = list((tmp_path / package).rglob("*.mo"))
        assert {path.parts[-3] for path in written} == LANGUAGES.keys() - {"en"}
        for path in written:
            assert messages(path) == messages(homes[package] / path.relative_to(tmp_path))


def messages(path):
    return GNUTranslations(BytesIO(path.read_bytes()))._catalog


def test_a_change_to_a_clubs_word_list_is_a_new_release(tmp_path):
    lists = {"en": str(tmp_path / "club.txt")}
    names = {release_name({}), release_name(lists)}
    for words in ("QI", "QI ZA"):
        (tmp_path / "club.txt").write_text(words)
        names.add(release_name(lists))
    assert len(names) == 4


def test_files_that_changed_under_a_running_server_are_not_offered_as_its_release():
    with override_settings(RELEASE="an-earlier-digest"), pytest.raises(StaleError):
        cached_inventory.__wrapped__()


def test_only_the_worker_may_run_webassembly(client):
    worker = client.get(f"{settings.STATIC_URL}js/offline/worker.js")
    assert "'wasm-unsafe-eval'" in worker["Content-Security-Policy"]
    assert "unsafe" not in client.get("/")["Content-Security-Policy"]


def test_an_engine_file_of_another_release_is_not_found(inventory, client):
    response = client.get("/offline/0123456789abcdef/source.json")
    assert (response.status_code, response.get("Cache-Control")) == (404, None)
