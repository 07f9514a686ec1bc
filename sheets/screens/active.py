"""What each screen is made of, and which one is active."""

from collections.abc import Mapping
from enum import Enum, auto

from scoring.sheet import Kind
from sheets.live.parts import Part, join
from sheets.move_entry.board.unlaid import is_copying_the_board
from sheets.move_entry.controls import ON_THE_LATEST_BOARD, move_controls
from sheets.screens import joining, practice, rack_forms, replay, undo, unscored
from sheets.screens.classic import challenge, ending, penalty, result, sheet, status, turns
from sheets.screens.correction import agreed, entrances, saving
from sheets.screens.correction import screen as correction
from sheets.screens.duplicate import screen as duplicate
from sheets.state.game_state import GameState


class Screen(Enum):
    """What the players are doing."""

    PRACTICE = auto()
    CLASSIC = auto()
    JOINING = auto()
    CORRECTION = auto()
    DUPLICATE = auto()


def active_screen(state: GameState) -> Screen:
    """The one screen that shows this state."""
    match state.setup.kind:
        case Kind.PRACTICE:
            return Screen.PRACTICE
        case Kind.DUPLICATE:
            return Screen.DUPLICATE
        case Kind.CLASSIC if state.reviewing:
            return Screen.CORRECTION
        case Kind.CLASSIC if is_copying_the_board(state):
            return Screen.JOINING
        case Kind.CLASSIC:
            return Screen.CLASSIC


_ANY_CLASSIC_GAME = join(
    sheet.PART,
    ending.PART,
    unscored.PART,
    joining.OFFER,
    entrances.FROM_THE_SHEET,
    agreed.PART,
    saving.PART,
)
_AT_THE_LATEST_TURN = join(
    _ANY_CLASSIC_GAME,
    move_controls(replay.marked_tiles),
    ON_THE_LATEST_BOARD,
    turns.PART,
    rack_forms.IN_HAND,
    penalty.PART,
    joining.CATCHING_UP,
    result.PART,
    replay.PART,
    ending.FINISH,
    challenge.PART,
    entrances.FROM_THE_MENU,
    undo.part(ending.undo_keeping_racks),
)

SCREENS: Mapping[Screen, Part] = {
    Screen.PRACTICE: join(practice.PART, move_controls(), ON_THE_LATEST_BOARD, undo.part()),
    Screen.CLASSIC: join(_AT_THE_LATEST_TURN, status.PART),
    Screen.JOINING: join(_AT_THE_LATEST_TURN, joining.PART),
    Screen.CORRECTION: join(_ANY_CLASSIC_GAME, correction.PART, rack_forms.OF_A_LINE),
    Screen.DUPLICATE: join(duplicate.PART, ON_THE_LATEST_BOARD, unscored.PART, replay.PART),
}
