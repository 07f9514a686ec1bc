"""The rules by which macondo, Woogles and Quackle read a file, as a strict check of our own.

Each reader returns the totals that it would show, by nick. It raises `RefusedError` where the
program would refuse the file, crash, or show something that depends on its random draws.
"""

import re
from collections import Counter
from typing import NamedTuple

from scoring.board import Board
from scoring.gcg.notation import Notation
from scoring.moves import judge

_FORMS = {
    "play": r"(?P<rack>\S+) (?P<what>\w+ \S+) (?P<score>\+\d+) (?P<total>\d+)",
    "withdrawal": r"(?P<rack>\S+) (?P<what>--) (?P<score>-\d+) (?P<total>\d+)",
    "pass": r"(?P<rack>\S+) (?P<what>-) (?P<score>\+0) (?P<total>\d+)",
    "bonus": r"(?P<rack>\S*) (?P<what>\(challenge\)) (?P<score>\+\d+) (?P<total>\d+)",
    "exchange": r"(?P<rack>\S+) -(?P<what>\S+) (?P<score>\+0) (?P<total>\d+)",
    "out": r"(?P<rack>) \((?P<what>\S+)\) (?P<score>\+\d+) (?P<total>-?\d+)",
    "time": r"(?P<rack>\S*) (?P<what>\(time\)) (?P<score>-\d+) (?P<total>-?\d+)",
    "own rack": r"(?P<rack>\S+) \((?P<what>(?P=rack))\) (?P<score>-\d+) (?P<total>-?\d+)",
}
_TURNS = ("play", "pass", "exchange")


class RefusedError(Exception):
    pass


class Event(NamedTuple):
    nick: str
    form: str
    rack: Counter
    what: str
    score: int
    total: int


def _require(holds, rule):
    if not holds:
        raise RefusedError(rule)


class _Table:
    """A file's events, and the tiles as a reader follows them."""

    def __init__(self, text, edition):
        self.edition, self.notation = edition, Notation(edition)
        self.board, self.unseen = Board(), Counter(edition.full_set)
        self.nicks = re.findall(r"(?m)^#player\d (\S+) \S", text)
        self.totals = dict.fromkeys(self.nicks, 0)
        self.events = [self._event(line) for line in text.splitlines() if line[0] == ">"]

    def _event(self, line):
        nick, rest = line[1:].split(": ", 1)
        for form, pattern in _FORMS.items():
            if found := re.fullmatch(pattern, rest):
                rack = self.tiles(found["rack"])
                return Event(nick, form, rack, found["what"], *map(int, found.group(3, 4)))
        raise RefusedError(f"no pattern matches {line}")

    def tiles(self, text):
        return Counter(self.notation.read_rack(text))

    def is_withdrawn(self, event):
        at = next(at for at, each in enumerate(self.events) if each is event)
        return [each.form for each in self.events[at + 1 : at + 2]] == ["withdrawal"]

    def play(self, event):
        """The play's verdict, and whether a reader takes it for going out."""
        move = self.notation.read_play(*event.what.split(), self.board)
        used = Counter(tile.on_rack for _, tile in move.tiles)
        _require(used <= event.rack, "a play needs tiles that its rack lacks")
        verdict = judge(move, self.board, self.edition)
        if self.is_withdrawn(event):
            return verdict, False
        # The others' racks are filled first, and the player draws what is left.
        none_to_draw = (self.unseen - event.rack).total() <= 7 * (len(self.nicks) - 1)
        self.board, self.unseen = self.board.with_tiles(move.tiles), self.unseen - used
        return verdict, none_to_draw and used == event.rack


def macondo(text, edition):
    table = _Table(text, edition)
    _require(len(table.nicks) == 2, "two players")
    started = over = False
    for event in table.events:
        _require(started or event.form in (*_TURNS, "time"), "a line before the first turn")
        if event.form in _TURNS:
            _require(not over, "a turn after the end")
            _require(event.rack <= table.unseen, "a rack of tiles that are on the board")
            _require(event.rack.total() <= 7, "an overfull rack")
            started = True
        if event.form == "play":
            _require(not table.play(event)[0].problem, "an illegal play")
        elif event.form == "exchange" and event.what.isdecimal():
            first = table.notation.spell_rack(tuple(event.rack.elements()))[: int(event.what)]
            _require(len(first.encode()) == int(event.what), "a count that is not of bytes")
        elif event.form == "exchange":
            _require(table.tiles(event.what) <= event.rack, "an exchange of tiles not held")
        over |= event.form in ("out", "own rack", "time")
        table.totals[event.nick] += event.score
    return table.totals


def woogles(text, edition):
    macondo(text, edition)
    table = _Table(text, edition)
    run, out, over = 0, None, False
    for event in _with_final_pass(table):
        _require(event.rack <= table.unseen, "a rack of tiles that are on the board")
        if event.form not in _TURNS:
            table.totals[event.nick] = event.total
            continue
        _require(not over and (not out or event.form == "pass"), "a turn after the end")
        if event.form == "play":
            verdict, goes_out = table.play(event)
            if not table.is_withdrawn(event):
                table.totals[event.nick] += verdict.points
                run, out = 0, event.nick if goes_out else None
        elif out:
            table.totals[out] += 2 * edition.rack_value(tuple(table.unseen.elements()))
            over = True
        else:
            in_bag = (table.unseen - event.rack).total()
            _require(event.form == "pass" or in_bag > 7, "an exchange with an empty bag")
            run += 1
            _require(run < 6, "six scoreless turns, after which it takes off racks of its own")
    return table.totals


def _with_final_pass(table):
    """Woogles skips the ending's lines, and puts a pass in the place of the going-out line."""
    for at, event in enumerate(table.events):
        if event.form == "out" and table.events[at - 1].form != "bonus":
            other = next(nick for nick in table.nicks if nick != event.nick)
            yield Event(other, "pass", table.tiles(event.what), "-", 0, 0)
        elif event.form not in ("out", "own rack"):
            yield event


def quackle(text, edition):
    table = _Table(text, edition)
    turns = []  # For each: whose it is by rotation, its computed score and one addition.
    run, out = 0, False
    for event in table.events:
        _require(event.form != "own rack", "an own-rack line, which it takes for a play")
        _require(event.rack or event.form == "out", "no rack, which it takes for going out")
        if event.form in _TURNS:
            _require(not out, "a turn after the end")
            computed = 0
            if event.form == "play":
                verdict, out = table.play(event)
                computed = verdict.points
            nick = table.nicks[len(turns) % len(table.nicks)]
            turns.append([nick, computed, event.score - computed])
            run = 0 if event.score and not table.is_withdrawn(event) else run + 1
            _require(run < 6 or not table.board.tiles, "six scoreless turns")
        elif event.form == "out":
            table.totals[event.nick] += event.score
            out = False
        elif event.form != "time":
            _require(turns, "a line before the first turn")
            turns[-1][1:] = (turns[-1][1], event.score) if event.form == "bonus" else (0, 0)
    _require(not out, "a last tile with no going-out line, for which it adds its own")
    for nick, computed, addition in turns:
        table.totals[nick] += computed + addition
    return table.totals
