"""Which tops the room may see, and the controls that open its screen and reveal the next."""

from dataclasses import dataclass, replace
from itertools import takewhile
from zlib import crc32

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring.duplicate import Round
from scoring.duplicate.slips import unpacked
from scoring.lines import Draw, Lift, Place, Score, Top
from sheets.formats.document import write_line
from sheets.live.parts import Context, MenuItem, Panel, Part, Region, Tap, not_now
from sheets.screens.duplicate.drawn import published_round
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
    laid: int = 0
    """How many of the lines that lay or lift unscored tiles the room has seen."""
    laid_before: int = 0
    """As `laid`, before the latest reveal."""
    revealed_at: str = ""
    """The sheet's stamp at the latest reveal. While it is the same, Undo takes that back."""
    was_a_top: bool = False
    """Whether the latest reveal had a top, and not only tiles."""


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


def shown_round(state: GameState) -> int:
    """The round on the room's screen."""
    return secret_round(state) or _latest_round(state)


def is_behind(state: GameState) -> bool:
    """Whether the arbiter has gone on to a round that the room cannot see yet."""
    return shown_round(state) < _latest_round(state)


def _latest_round(state: GameState) -> int:
    """The arbiter may go back to correct a round while the room thinks about the latest."""
    rounds = len(state.folds.duplicate.rounds)
    return rounds if state.sheet.end else max(state.round, rounds)


def _unscored(state: GameState) -> list[int]:
    return [at for at, line in enumerate(state.sheet.lines) if isinstance(line, Place | Lift)]


def without_secret_tiles(state: GameState) -> GameState:
    """Unscored tiles may spell a top that is given in points, so they too wait for Reveal."""
    secret = _unscored(state)[state.get(Room).laid :]
    lines = tuple(line for at, line in enumerate(state.sheet.lines) if at not in secret)
    return state.with_sheet(replace(state.sheet, lines=lines)) if secret else state


def _laid_through(state: GameState, number: int) -> int:
    """How many lines lay or lift unscored tiles before anything of a later round is written."""
    so_far = takewhile(
        lambda line: not isinstance(line, Draw | Score | Top) or line.round <= number,
        unpacked(state.sheet.lines),
    )
    return sum(isinstance(line, Place | Lift) for line in so_far)


def without_undone_tops(state: GameState) -> GameState:
    """The state in which a top that was taken back needs revealing again, if it returns."""
    room = state.get(Room)
    if not room.on:
        return state
    standing = set(map(_stamp, state.folds.duplicate.rounds))
    kept = tuple(stamp for stamp in room.revealed if stamp in standing)
    laid = min(room.laid, len(_unscored(state)))
    if (kept, laid) == (room.revealed, room.laid):
        return state
    return state.with_draft(Room(True, kept, laid))


def can_take_back(state: GameState) -> bool:
    """Whether the sheet is as it was at the latest reveal, which is then the step to undo."""
    return state.get(Room).revealed_at == str(state.folds.stamp)


def taken_back(state: GameState) -> GameState:
    """The state before the latest reveal."""
    room = state.get(Room)
    revealed = room.revealed[:-1] if room.was_a_top else room.revealed
    hidden = state.with_draft(Room(True, revealed, room.laid_before))
    return hidden.with_remark(_("That is hidden from the room again. The sheet is as it was."))


def _open(state: GameState, tap: Tap) -> GameState:
    """A screen that joins a game half-way starts from the board as it is in the hall."""
    state, rounds = state.with_view(panel=None), state.folds.duplicate.rounds
    if state.get(Room).on:
        return state
    public = len(rounds) if state.sheet.end else state.round - 1
    stamps = tuple(stamp for stamp in map(_stamp, rounds[:public]) if stamp is not None)
    return state.with_draft(Room(True, stamps[-_REMEMBERED:], _laid_through(state, public)))


def _has_secret_tiles(state: GameState) -> bool:
    return len(_unscored(state)) > state.get(Room).laid


def reveal(state: GameState, tap: Tap) -> GameState:
    """The tap names its round, so that one made twice cannot give the next top away."""
    room, number = state.get(Room), shown_round(state)
    stamp = _stamp(state.folds.duplicate.round(number)) if secret_round(state) else None
    if not (room.on and tap.value == str(number) and (stamp or _has_secret_tiles(state))):
        raise not_now()
    after = Room(
        on=True,
        revealed=(*room.revealed, stamp)[-_REMEMBERED:] if stamp else room.revealed,
        laid=max(room.laid, _laid_through(state, number)),
        laid_before=room.laid,
        revealed_at=str(state.folds.stamp),
        was_a_top=bool(stamp),
    )
    return state.with_draft(after)


def can_reveal_published(state: GameState) -> bool:
    """Whether the room waits for a published top that is not yet on the sheet."""
    now = state.folds.duplicate.round(state.round)
    is_awaited = shown_round(state) == state.round and now.rack and not now.top
    return bool(is_awaited and published_round(state, state.round) and not state.sheet.end)


def _bar(state: GameState) -> Context:
    played = state.folds.duplicate.round(shown_round(state))
    return {
        "number": played.number,
        "secret": secret_round(state),
        "behind": is_behind(state),
        "tiles": _has_secret_tiles(state),
        "published": can_reveal_published(state),
        "has_top": bool(played.top),
        "awaits_slips": len(played.settled) < state.setup.players,
    }


BUTTON = Region(
    "screens/duplicate/reveal.html",
    key=lambda state: (state.folds.stamp, state.round, state.get(Room)),
    context=_bar,
    shown=lambda state: state.get(Room).on,
)
PART = Part(
    actions={
        "open-room": _open,
        "close-room": lambda state, tap: state.with_draft(Room()).with_view(panel=None),
        "reveal": reveal,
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
