import json

import pytest

from scorekeeper.cli import main

FILE = "North 1500 2; 412; p12 1\nSouth 1400 1; 388; p12 2\nEast 0 0; 50\n"


@pytest.fixture
def event(tmp_path, monkeypatch, capsys):
    def run(text, *flags):
        monkeypatch.chdir(tmp_path)
        if text is not None:
            (tmp_path / "a.t").write_text(text)
        return main(["event", "a.t", *flags]), *capsys.readouterr()

    return run


def test_it_prints_the_standings_and_the_next_round(event):
    printed = """\
Place   Won  Lost  Spread  Player
    1     1     0     +50  East (#3)
    2     1     0     +24  North (#1)
    3     0     1     -24  South (#2)
High game: 412, by North (#1)

Round 2
    1  East (#3) v North (#1)
  Bye  South (#2)
"""
    assert event(FILE) == (0, printed, "")


@pytest.mark.parametrize("system", ["swiss", "king"])
def test_json_numbers_the_players_and_gives_0_for_a_bye(event, system):
    reply = json.loads(event(FILE, "--json", "--pair", system)[1])
    assert reply["pairs"] == [[3, 1], [2, 0]]
    assert reply["standings"][2] == {"player": 2, "wins": 0, "losses": 1, "spread": -24, "place": 3}


def test_a_round_that_is_paired_is_the_next_unless_a_new_one_is_asked_for(event):
    text = "North 0 3\nSouth 0 0\nEast 0 1\n"
    assert json.loads(event(text, "--json")[1])["pairs"] == [[1, 3], [2, 0]]
    _, printed, remarks = event(text, "--pair", "round-robin")
    assert "Round 2" in printed
    assert remarks == "a.t: Round 1 still lacks results.\n"


def test_standings_come_even_when_nobody_is_left_to_pair(event):
    status, printed, remarks = event("North 0; ; off 0; cume 9\nSouth 0\n", "--json")
    assert (status, json.loads(printed)["pairs"]) == (0, [])
    assert remarks.splitlines() == [
        "a.t: The field “cume” is not counted in these standings.",
        "a.t: A round needs two players who have not left.",
    ]


def test_a_bad_file_names_its_line_and_cause(event):
    assert event(None) == (1, "", "a.t: The file cannot be opened: No such file or directory.\n")
    assert event(FILE.replace("388", "3B8")) == (1, "", "a.t:2: “3B8” is not a whole number.\n")
