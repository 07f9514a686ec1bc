"""Whole games as a table would enter them: no racks, and some turns that readers trip over."""

from dataclasses import replace

from scoring import gcg
from scoring.classic import fold
from scoring.lines import Adjust, Cause, End, Exchange, Leftover, Pass, Play, Withdrawn
from scoring.rules import RULES
from scoring.sheet import Sheet
from scoring.tracking import track
from tests.support import GAMES, expected_games

TWISTS = ("as played", "late passes", "exchanges", "challenges")


def real_games(count):
    """The first real games in English that were played out in turn and scored right."""
    found = {}
    for name, expected in expected_games("agrees").items():
        if len(found) < count and expected["edition"] == "en":
            sheet = gcg.read_bytes((GAMES / name).read_bytes()).sheet
            in_turn = all(line.seat is None for line in sheet.lines if isinstance(line, Play))
            if sheet.end and sheet.end.went_out and sheet.setup.players == 2 and in_turn:
                left = sum(len(each.rack) for each in sheet.end.leftovers)
                if left == len(track(sheet).unseen):
                    found[name] = sheet
    return found


def entered(sheet, rules, first, twist):
    """The game without its racks and clocks, under these rules and with this seat starting."""

    def seat(old):
        return first if old == sheet.setup.first else 3 - first

    lines = []
    entries = fold(sheet).entries
    plays = [each for each in entries if isinstance(each.line, Play)]
    for entry in entries:
        line = replace(entry.line, rack=())
        if isinstance(line, Adjust):
            lines += [replace(line, seat=seat(line.seat))] * (line.cause is Cause.CHALLENGE)
            continue
        if twist == "late passes" and entry in (plays[-3], plays[-1]):
            lines += [Pass(), Pass()]
        if twist == "exchanges" and entry in (plays[0], plays[-9], plays[-1]):
            lines += [Exchange(7), Exchange(1)]
        challenged = twist == "challenges" and entry in (plays[0], plays[-2], plays[-1])
        if challenged:
            lines += [Withdrawn(line.move), Pass()]
        lines.append(replace(line, seat=None))
        if challenged:
            lines += [Adjust(seat(entry.seat), 5, Cause.CHALLENGE)] * 2
    left = {seat(old): Leftover(each.rack) for old, each in enumerate(sheet.end.leftovers, 1)}
    end = End(seat(sheet.end.went_out), (left[1], left[2]))
    return Sheet(replace(sheet.setup, rules=RULES[rules], first=first), (*lines, end))
