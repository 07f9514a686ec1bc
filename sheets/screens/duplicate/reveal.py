"""Which tops the room may see, and the controls that open its screen and reveal the next."""

from dataclasses import dataclass, replace
from zlib import crc32

from django.utils.translation import gettext_lazy

from scoring.duplicate import Round
from scoring.lines import Top
from sheets.formats.document import write_line
from sheets.live.parts import MenuItem, Panel, Part, Region, Tap, not_now
from sheets.state.draft import DraftPart
from sheets.state.game_state import GameState
from sheets.state.view import PanelName

_REMEMBERED = 60


@dataclass(frozen=True)
class Room(DraftPart):
    """Whether the game has a screen for the room, and what has been revealed on it."""

    key = "room"

    on: bool = False
    revealed: tuple[int, ...] = ()
    """A stamp for each top, so that another one in its place is a secret again."""


def _stamp(played: Round) -> int | None:
    if not played.top:
        return None
    return crc32(repr((played.rack, write_line(Top(played.number, played.top.move)))).encode())


def secret_round(state: GameState) -> int | None:
    """The round whose top the room waits for. Before the last one revealed, all are public."""
    revealed, secret = state.get(Room).revealed, None
    for played in reversed(state.folds.duplicate.rounds):
        if _stamp(played) in revealed:
            break
        if played.top:
            secret = played.number
    return secret


def without_undone_tops(state: GameState) -> GameState:
    """The state in which a top that was taken back needs revealing again, if it returns."""
    room = state.get(Room)
    if not room.revealed:
        return state
    standing = set(map(_stamp, state.folds.duplicate.rounds))
    kept = tuple(stamp for stamp in room.revealed if stamp in standing)
    return state.with_draft(replace(room, revealed=kept))


def _revealing(state: GameState, *rounds: Round) -> GameState:
    stamps = (stamp for stamp in map(_stamp, rounds) if stamp is not None)
    return state.with_draft(Room(True, (*state.get(Room).revealed, *stamps)[-_REMEMBERED:]))


def _open(state: GameState, tap: Tap) -> GameState:
    """A screen that joins a game half-way starts from the board as it is in the hall."""
    state, rounds = state.with_view(panel=None), state.folds.duplicate.rounds
    if state.get(Room).on:
        return state
    return _revealing(state, *(rounds if state.sheet.end else rounds[: state.round - 1]))


def _reveal(state: GameState, tap: Tap) -> GameState:
    """The tap names its round, so that one made twice cannot give the next top away."""
    secret = secret_round(state)
    if not (state.get(Room).on and secret and tap.value == str(secret)):
        raise not_now()
    return _revealing(state, state.folds.duplicate.round(secret))


BUTTON = Region(
    "screens/duplicate/reveal.html",
    key=lambda state: (state.folds.stamp, state.get(Room)),
    context=lambda state: {"secret": secret_round(state)},
    shown=lambda state: state.get(Room).on,
)
PART = Part(
    actions={
        "open-room": _open,
        "close-room": lambda state, tap: state.with_draft(Room()).with_view(panel=None),
        "reveal": _reveal,
    },
    panels={
        PanelName.ROOM: Panel(
            "screens/duplicate/room.html",
            key=lambda state: state.get(Room).on,
            context=lambda state: {"on": state.get(Room).on},
        )
    },
    menu=(MenuItem("room", gettext_lazy("Screen for the room")),),
)
