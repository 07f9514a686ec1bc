"""The programs that a file is written for, and where they will not show the sheet's totals.

The rules follow the readers' source, which docs/gcg.md names.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto

from scoring.classic.ending import Result
from scoring.editions import Edition
from scoring.gcg.steps import Action, Step, Transcript
from scoring.house_rules import SCORELESS_TURNS
from scoring.rules import WESPA
from scoring.sheet import Setup


class Program(Enum):
    """A reader of GCG. Woogles reads with macondo, and then plays the game again."""

    WOOGLES = "Woogles"
    QUACKLE = "Quackle"


class Caveat(Enum):
    """Why a program may refuse a file, or show other totals than the file's."""

    TILE_SET = auto()
    PLAYERS = auto()
    ALPHABET = auto()
    IMPOSSIBLE_TILES = auto()
    RESCORED_PLAY = auto()
    RESCORED_ENDING = auto()
    TILES_UNACCOUNTED = auto()
    NOBODY_OUT = auto()
    ENDS_BY_ITSELF = auto()
    TIME_IGNORED = auto()


_TILE_SETS = {
    Program.WOOGLES: {"en", "fr", "es", "de", "pl", "ca", "no", "sl"},
    # Its Russian alphabet lacks three of the letters.
    Program.QUACKLE: {"en", "fr", "pl", "no", "sv", "tr", "el"},
}


def has_tile_set(program: Program, edition: Edition) -> bool:
    """Whether the program comes with the edition's tiles."""
    return edition.id in _TILE_SETS[program]


def caveats(program: Program, setup: Setup, game: Transcript) -> tuple[Caveat, ...]:
    """All that stands between the file and its totals in this program."""
    if not has_tile_set(program, setup.edition):
        return (Caveat.TILE_SET,)
    if program is Program.QUACKLE:
        return tuple(_in_quackle(setup, game))
    if setup.players > WESPA.max_players:
        return (Caveat.PLAYERS,)
    return tuple(_in_woogles(setup, game))


def _in_quackle(setup: Setup, game: Transcript) -> Iterator[Caveat]:
    if setup.edition.id != "en":
        yield Caveat.ALPHABET
    if _ends_by_itself(game, game.steps):
        yield Caveat.ENDS_BY_ITSELF
    if game.time_penalties:
        yield Caveat.TIME_IGNORED


def _in_woogles(setup: Setup, game: Transcript) -> Iterator[Caveat]:
    went_out = game.ending.went_out if game.ending else None
    left = Counter(game.tiles_left if went_out else ())
    if left - game.unseen or not all(step.possible for step in game.steps):
        yield Caveat.IMPOSSIBLE_TILES
    if any(step.action is Action.PLAY and step.points != step.computed for step in game.steps):
        yield Caveat.RESCORED_PLAY
    if game.ending and went_out:
        if left != game.unseen or (game.counts_leftovers and not game.ends_with_going_out):
            yield Caveat.TILES_UNACCOUNTED
        elif not _by_tournament_rules(game.ending, setup.edition.rack_value(game.tiles_left)):
            yield Caveat.RESCORED_ENDING
    elif game.ending and any(each.racks for each in game.ending.settlements):
        yield Caveat.NOBODY_OUT
        return
    # Woogles skips a withdrawn play, which so neither adds to a scoreless run nor ends one.
    if _ends_by_itself(game, [each for each in game.steps if each.action is not Action.WITHDRAWN]):
        yield Caveat.ENDS_BY_ITSELF


def _by_tournament_rules(ending: Result, value: int) -> bool:
    return all(
        each.racks == (WESPA.going_out_factor * value if each.seat == ending.went_out else 0)
        for each in ending.settlements
    )


def _ends_by_itself(game: Transcript, counted: Sequence[Step]) -> bool:
    """Whether a program would end the game at a turn that no going-out line follows."""
    run = 0
    for step in counted:
        run = 0 if step.action is Action.PLAY and step.points else run + 1
        if run == SCORELESS_TURNS:
            return True
    played_on = game.steps[:-1] if game.ends_with_going_out else game.steps
    return any(step.goes_out for step in played_on)
