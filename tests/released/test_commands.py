"""The released commands and their flags."""

import re

import pytest

from scorekeeper.cli import main

FLAGS = {
    "": {"--help", "--host", "--port", "--lan"},
    "check": {"--help", "--json", "--edition"},
    "words": {"--help", "--edition"},
    "top": {"--help", "--after", "--json", "--edition"},
}
GAME = "#player1 a A\n#player2 b B\n>a: AINRT 8D TRAIN +12 12\n>b: AKS I7 ASK +19 19\n"
CHECKED = (
    '{"file": "a.gcg", "edition": "en", "computed": [12, 19], "totals": [12, 19], "problems": []}\n'
)


@pytest.mark.parametrize("command", FLAGS)
def test_a_command_keeps_its_flags(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*command.split(), "--help"])
    assert FLAGS[command] <= set(re.findall(r"--\w+", capsys.readouterr().out))


@pytest.mark.parametrize(
    ("line", "status", "printed"),
    [
        ("check a.gcg", 0, "a.gcg: English (guessed), 2 plays, 12 to 19, no problems\n"),
        ("check a.gcg --json a.gcg --edition en", 0, CHECKED * 2),
        ("words Z --edition en A", 0, "ZA 11\n"),
        ("words QQ", 1, ""),
        ("top a.gcg --after 0 ZA", 0, "8G ZA 22\n"),
        ("top --js a.gcg ZA --after=0", 0, '{"score": 22, "position": "8G", "word": "ZA"}\n'),
        ("top missing.gcg ZA", 2, ""),
    ],
)
def test_flags_may_stand_anywhere_and_the_output_stays(
    line, status, printed, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.gcg").write_text(GAME)
    assert (main(line.split()), capsys.readouterr().out) == (status, printed)
