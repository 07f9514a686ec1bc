"""What is wrong with a file, and what a file cannot say. The web layer words both."""

from dataclasses import dataclass
from enum import Enum, auto

from scoring.errors import ScoringError


class Fault(Enum):
    """One thing that can be wrong with a file."""

    # Nothing opens.
    TOO_LARGE = auto()
    EMPTY = auto()
    BINARY = auto()
    NOT_GCG = auto()
    VARIANT = auto()
    # The file opens up to the line.
    UNREADABLE = auto()
    UNKNOWN_PLAYER = auto()
    NOTHING_THERE = auto()
    NOTHING_TO_WITHDRAW = auto()
    AFTER_THE_END = auto()
    POINTS_OUT_OF_RANGE = auto()
    TOO_MANY_LINES = auto()
    # Reading goes on.
    UNKNOWN_TILE_SET = auto()
    STRAY_TEXT = auto()
    MISSCORED = auto()
    WRONG_TOTAL = auto()
    WRONG_WITHDRAWAL = auto()
    WRONG_ENDING = auto()
    SCORE_WITHOUT_PLAY = auto()
    GARBLED_NAME = auto()
    UNKNOWN_HEADER = auto()


@dataclass(frozen=True, slots=True)
class Problem:
    """A fault, or a refusal by the engine, on a line of the file. Line 0 is the whole file."""

    line: int
    reason: Fault | ScoringError
    subject: str = ""
    recorded: int = 0
    computed: int = 0
    stops: bool = False
    """Whether this line and all that follow were left unread."""


class DamageError(Exception):
    """Reading cannot go on. The reader turns this into a `Problem`."""

    def __init__(self, fault: Fault, subject: str = "") -> None:
        super().__init__(fault, subject)
        self.fault = fault
        self.subject = subject

    def at(self, line: int) -> Problem:
        """The problem that this makes of a line."""
        return Problem(line, self.fault, self.subject, stops=True)


class Loss(Enum):
    """Why a line of a sheet is not in the file as it stands."""

    POINTS_ONLY = auto()
    TYPED_WORDS = auto()
    NOT_A_WORD = auto()
    CANNOT_STAND = auto()
    UNCOUNTED_EXCHANGE = auto()
    UNKNOWN_WITHDRAWAL = auto()
    FREE_POINTS = auto()
    UNSCORED_TILES = auto()
    RACK_WITHOUT_TILES = auto()
    FORFEIT = auto()
    HOUSE_RULES = auto()
    OVERFULL_MOVE = auto()
    SWAPPED_BLANK = auto()
    CHANGE_AT_THE_TABLE = auto()
    IMPOSSIBLE_EXCHANGE = auto()
    NEGATIVE_PLAY = auto()
    # Only in a file for Quackle.
    TOURNAMENT_ENDING = auto()
    OWN_RACKS = auto()
    SKIPPED_TURNS = auto()


@dataclass(frozen=True, slots=True)
class Omission:
    """A loss at this index of the sheet's lines, and the points that the file lacks for it.

    One that concerns the whole game has the index after the last line.
    """

    index: int
    reason: Loss
    points: int = 0
