import json
import os
import subprocess
import sys

import pytest

from scorekeeper.cli import main
from scoring.gcg import MAX_BYTES, Fault, Loss, Omission, Problem
from sheets.wording.gcg import explain_omission, explain_problem
from tests.support import ROOT

GAME = "#player1 N North\n#player2 S South\n>N: HNOR 8F HORN +14 14\n>S: AFM H6 FA.M +9 9\n"


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "good.gcg").write_text(GAME)
    (tmp_path / "wrong.gcg").write_text(GAME.replace("+9 9", "+90 90"))
    (tmp_path / "empty.gcg").touch()
    (tmp_path / "huge.gcg").write_bytes(b"#" * (MAX_BYTES + 1))
    (tmp_path / "photo.gcg").write_bytes(b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01")


def check(capsys, *arguments):
    status = main(["check", *arguments])
    return status, capsys.readouterr().out.splitlines()


def test_a_game_that_agrees_exits_0(capsys):
    summary = "good.gcg: English (guessed), 2 plays, 14 to 9, no problems"
    assert check(capsys, "good.gcg") == (0, [summary])


def test_a_problem_is_named_with_its_line_and_exits_1(capsys):
    status, lines = check(capsys, "wrong.gcg", "good.gcg")
    assert status == 1
    assert lines[0] == "wrong.gcg:4: The play is recorded as 90, but it scores 9 on the board."


def test_json_is_a_line_for_each_file(capsys):
    _, lines = check(capsys, "good.gcg", "--json", "wrong.gcg")
    good, wrong = map(json.loads, lines)
    assert good == {
        "file": "good.gcg",
        "edition": "en",
        "computed": [14, 9],
        "totals": [14, 9],
        "problems": [],
    }
    assert (wrong["computed"], wrong["totals"]) == ([14, 9], [14, 90])
    assert wrong["problems"] == [
        {"line": 4, "message": "The play is recorded as 90, but it scores 9 on the board."}
    ]


def test_the_edition_can_be_named(capsys):
    status, (line,) = check(capsys, "--json", "--edition", "fr", "good.gcg")
    assert (status, json.loads(line)["computed"]) == (1, [14, 8])


def test_an_unknown_edition_is_refused_with_the_choices(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["check", "--edition", "xx", "good.gcg"])
    assert "fr" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("missing.gcg", "cannot be opened"),
        (".", "cannot be opened"),
        ("empty.gcg", "is empty"),
        ("huge.gcg", "larger than 1 MB"),
        ("photo.gcg", "not text"),
    ],
)
def test_a_file_that_gives_no_game_is_explained_and_the_rest_are_checked(capsys, name, cause):
    status, lines = check(capsys, "--json", name, "good.gcg")
    bad, good = map(json.loads, lines)
    assert cause in bad["problems"][0]["message"]
    assert (status, bad["edition"], good["totals"]) == (1, None, [14, 9])


def test_every_reason_is_worded_as_a_sentence():
    sentences = [explain_problem(Problem(1, fault)) for fault in Fault]
    sentences += [explain_omission(Omission(0, loss)) for loss in Loss]
    assert len(set(sentences)) == len(Fault) + len(Loss)
    assert all(each.endswith(".") and "%" not in each for each in sentences)


def test_control_characters_in_a_file_stay_out_of_messages():
    assert "\x1b" not in explain_problem(Problem(1, Fault.UNKNOWN_PLAYER, "\x1b[2J"))


def test_json_is_the_same_on_a_french_computer(capsys):
    french = dict.fromkeys(("LANG", "LANGUAGE", "LC_ALL"), "fr_FR.UTF-8")
    there = subprocess.run(
        [sys.executable, "-m", "scorekeeper", "check", "--json", "wrong.gcg"],
        env=os.environ | french | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert (there.returncode, there.stdout.splitlines()) == check(capsys, "--json", "wrong.gcg")
