"""Why a change to an event, or a line of a tsh file, is refused."""

from enum import Enum, auto


class Fault(Enum):
    """One cause of refusal."""

    PLAYER_COUNT = auto()
    TOO_MANY_ROUNDS = auto()
    NO_SUCH_PLAYER = auto()
    NO_SUCH_ROUND = auto()
    NO_SUCH_TABLE = auto()
    PLACED_TWICE = auto()
    POINTS_OUT_OF_RANGE = auto()
    BYE_SPREAD_OUT_OF_RANGE = auto()
    TOO_FEW_PRESENT = auto()
    ALREADY_PLAYED = auto()

    TOO_LARGE = auto()
    NOT_TEXT = auto()
    SEVERAL_DIVISIONS = auto()
    NOT_A_PLAYER_LINE = auto()
    NOT_A_NUMBER = auto()
    PLAYS_THEMSELVES = auto()
    NOT_MUTUAL = auto()
    SCORE_WITHOUT_OPPONENT = auto()
    ONE_SCORE_ONLY = auto()


class EventError(ValueError):
    """A refusal. `subject` is the player, number or word concerned, and `line` that of a file."""

    def __init__(self, fault: Fault, subject: object = "", round: int = 0, line: int = 0) -> None:
        super().__init__(fault, subject, round, line)
        self.fault = fault
        self.subject = str(subject)
        self.round = round
        self.line = line
