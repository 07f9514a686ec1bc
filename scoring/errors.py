"""Why something is refused. The engine gives reasons; the web layer words them."""

from enum import Enum, auto

from scoring.tiles import RACK_SIZE


class Reason(Enum):
    """One cause of refusal."""

    NO_SUCH_EDITION = auto()
    NO_SUCH_SQUARE = auto()
    NO_SUCH_LETTER = auto()
    BLANK_ONLY = auto()
    NO_TILES = auto()
    TOO_MANY_TILES = auto()
    OFF_THE_BOARD = auto()
    SQUARE_TAKEN = auto()
    NOT_IN_LINE = auto()
    GAP = auto()
    TOUCHES_NOTHING = auto()
    OPENING_OFF_CENTRE = auto()
    OPENING_OF_ONE_TILE = auto()
    NO_STANDARD_BOARD = auto()
    WORD_TOO_LONG = auto()
    TOO_MANY_WORDS = auto()
    TOO_MANY_NEW_TILES = auto()
    NO_NEW_TILE = auto()
    PLAYER_COUNT = auto()
    RULES_FOR_TWO = auto()
    NO_SUCH_SEAT = auto()
    NOTHING_TO_CHALLENGE = auto()
    PENALTY_OF_NOTHING = auto()
    NO_HOUSE_RULES = auto()
    TWO_CLOCKS = auto()
    NO_BLANK_THERE = auto()
    TOO_FEW_STAY = auto()
    NOBODY_PLAYING = auto()
    TABLE_IS_FIXED = auto()
    NO_FORMULA = auto()
    DUPLICATE_ONLY = auto()
    TOO_MANY_LAID = auto()


class ScoringError(ValueError):
    """A refusal. `subject` is the letter, square or number concerned, where there is one.

    `rack_size` is the game's, or how much of it may be laid, for the reasons that turn on that.
    """

    def __init__(self, reason: Reason, subject: str = "", rack_size: int = RACK_SIZE) -> None:
        super().__init__(reason, subject)
        self.reason = reason
        self.subject = subject
        self.rack_size = rack_size

    # A refusal is also a value, held in the verdict on a move that cannot stand.
    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.args == self.args

    def __hash__(self) -> int:
        return hash(self.args)


class UnreadableError(ScoringError):
    """The text names no tile, square or edition."""


class IllegalError(ScoringError):
    """The move or set-up was understood, and the rules forbid it."""
