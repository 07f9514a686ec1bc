"""The commands that a host runs."""

import os
import socket
import subprocess
import sys
import time
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

import pytest

from scorekeeper.cli import main
from tests.support import ROOT
from tools.server import Server


def test_the_deployment_check_is_clean_behind_https():
    command = [sys.executable, "manage.py", "check", "--deploy", "--fail-level", "WARNING"]
    environment = os.environ | {"SCOREKEEPER_HTTPS": "1"}
    assert subprocess.run(command, cwd=ROOT, env=environment, check=False).returncode == 0


def test_runserver_serves_the_page_and_logs_no_address():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "manage.py", "runserver", "--noreload", str(port)]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, cwd=ROOT, **output) as process:
        try:
            page = wait_for(f"http://127.0.0.1:{port}/?word=QUIRK")
        finally:
            process.terminate()
        assert b'data-square="H8"' in page
        assert "QUIRK" not in process.stdout.read()


def wait_for(url):
    for _ in range(300):
        try:
            with urlopen(url) as response:
                return response.read()
        except URLError:
            time.sleep(0.1)
    pytest.fail(f"{url} never answered")


def test_start_up_says_what_a_clubs_list_left_out(tmp_path):
    (tmp_path / "club.txt").write_text("ok\nzoo\nx-ray\n")
    command = [sys.executable, "-m", "scorekeeper", "--port", "0"]
    environment = os.environ | {"SCOREKEEPER_WORDS_EN": str(tmp_path / "club.txt")}
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=ROOT, env=environment, **output) as process:
        try:
            _address, report = process.stdout.readline(), process.stdout.readline()
        finally:
            process.terminate()
    assert report.startswith(b"English, club: 3 lines were read, and 1 of them left out")
    assert b"x-ray" in report


def test_named_hosts_are_the_only_ones_answered_and_https_brings_hsts():
    with Server(SCOREKEEPER_ALLOWED_HOSTS="scores.example.org", SCOREKEEPER_HTTPS="1") as server:
        headers = {"Host": "scores.example.org", "X-Forwarded-Proto": "https"}
        with urlopen(Request(server.url, headers=headers)) as response:
            assert "max-age" in response.headers["Strict-Transport-Security"]
        with pytest.raises(HTTPError, match="400"):
            urlopen(server.url)


def test_a_port_in_use_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["--port", str(port)]) == 1
    assert f"port {port}" in capsys.readouterr().err


def test_lan_prints_the_address_and_a_qr_code():
    with Server((sys.executable, "-m", "scorekeeper", "--lan", "--host", "127.0.0.1")) as lan:
        printed = [lan.process.stdout.readline() for _ in range(6)]
    assert f"open {lan.url}/" in printed[0]
    assert "█" in "".join(printed)
