"""Installs of the project, each served from a folder outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
from hashlib import sha256
from urllib.request import urlopen

import pytest

from hatch_build import bring_pyodide
from tests.support import ROOT
from tools.server import Server

PYODIDE = "scorekeeper/offline/pyodide"

needs_npm = pytest.mark.skipif(not shutil.which("npm"), reason="npm is not here")


@pytest.fixture
def checkout(tmp_path):
    """A repository with the project's files as they are now, and nothing that git ignores."""
    if not (ROOT / ".git").exists():
        pytest.skip("This is no git checkout")
    copy = tmp_path / "checkout"
    for name in git(ROOT, "ls-files", "--cached", "--others", "--exclude-standard").splitlines():
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    git(copy, "init")
    git(copy, "add", ".")
    git(copy, "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m", "Test")
    return copy


def git(folder, *arguments):
    return subprocess.check_output(["git", *arguments], cwd=folder, text=True)


def pip(*arguments, **environment):
    """The dependencies and the build's tools are this environment's, so pip needs no network."""
    command = [sys.executable, "-m", "pip", *arguments, "--no-deps", "--no-build-isolation"]
    subprocess.run([*command, "--no-index"], check=True, env=os.environ | environment)


def served_from(site):
    """An editable install of this project may be there too, but PYTHONPATH comes before it."""
    return Server(cwd=site.parent, PYTHONPATH=str(site))


def get(server, path):
    with urlopen(server.url + path) as response:
        return response.read()


def assert_serves_the_app_and_the_engine(server):
    assert b'data-square="H8"' in get(server, "/")
    release = json.loads(get(server, "/offline/latest/"))["release"]
    inventory = json.loads(get(server, f"/static/{release}/offline/inventory.json"))
    engine = inventory["engine"]
    for entry in (*inventory["page"], *engine.values(), *inventory["lists"].values()):
        assert sha256(get(server, entry["url"])).hexdigest() == entry["digest"]
    assert get(server, engine["pyodide.asm.wasm"]["url"]).startswith(b"\0asm")
    assert b"MIT" in get(server, f"/static/{release}/vendor/encoding-japanese/encoding.min.js")
    source = json.loads(get(server, engine["source.json"]["url"]))
    assert {"/app/scorekeeper/templates/page.html", "/app/scoring/words.py"} <= source.keys()
    assert "sheets/locale/pl/LC_MESSAGES/django.mo" in source["/app/sheets/catalogues.json"]
    assert not [name for name in source if name.endswith(".po")]


@needs_npm
def test_a_wheel_serves_the_app_and_the_engine(checkout, tmp_path):
    # Preparing Pyodide is slow, and the next two tests have a build do it from nothing.
    assert bring_pyodide(ROOT) is None
    shutil.copytree(ROOT / PYODIDE, checkout / PYODIDE)
    pip("wheel", checkout, "--wheel-dir", tmp_path)
    shutil.rmtree(checkout)
    pip("install", *tmp_path.glob("*.whl"), "--target", tmp_path / "site")
    with served_from(tmp_path / "site") as server:
        assert_serves_the_app_and_the_engine(server)


@needs_npm
def test_an_install_from_git_serves_the_app_and_the_engine(checkout, tmp_path):
    pip("install", f"git+{checkout.as_uri()}", "--target", tmp_path / "site")
    shutil.rmtree(checkout)
    with served_from(tmp_path / "site") as server:
        assert_serves_the_app_and_the_engine(server)


@needs_npm
def test_an_editable_install_brings_the_engine_and_git_ignores_it(checkout, tmp_path):
    pytest.importorskip("editables", reason="Hatch needs it for an editable install")
    pip("install", "--editable", checkout, "--target", tmp_path / "site")
    assert git(checkout, "status", "--porcelain") == ""
    with served_from(checkout) as server:
        assert_serves_the_app_and_the_engine(server)


def test_without_npm_the_install_succeeds_and_offers_no_engine(checkout, tmp_path):
    pip("install", checkout, "--target", tmp_path / "site", PATH=str(tmp_path))
    with served_from(tmp_path / "site") as server:
        assert b'data-square="H8"' in get(server, "/")
        assert json.loads(get(server, "/offline/latest/"))["worker"] is None
