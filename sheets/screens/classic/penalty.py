"""Points given or taken outside a turn: after a failed challenge, or for any other reason."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy

from scoring.classic.penalties import adjustment, failed_challenge
from scoring.lines import Adjust
from sheets.fields import read_points, read_seat
from sheets.live.parts import Context, MenuItem, Panel, Part, Tap, is_running, not_now
from sheets.screens.classic import turns
from sheets.state.draft import DraftPart
from sheets.state.game_state import GameState
from sheets.state.view import PanelName


@dataclass(frozen=True)
class _Reason(DraftPart):
    key = "penalty"

    challenge: bool = False
    """Whether the form was opened because the play just added has survived a challenge."""


def after_failed_challenge(state: GameState) -> GameState:
    """The state with the form open on that."""
    return state.with_draft(_Reason(challenge=True)).with_view(panel=PanelName.PENALTY)


def read_adjustment(state: GameState, tap: Tap, *, given: bool) -> Adjust:
    """The penalty in a form. Its points are given or taken, whichever sign they were typed with."""
    seat = read_seat(tap.fields.get("seat", ""), state.setup)
    return adjustment(seat, _amount(tap) if given else -_amount(tap))


def _amount(tap: Tap) -> int:
    return abs(read_points(tap.fields.get("amount", "")))


def _challenged_seat(state: GameState) -> int | None:
    play = turns.play_just_added(state)
    return play.seat if play else None


def _adjust(state: GameState, tap: Tap) -> GameState:
    if tap.value != "reward":
        line = read_adjustment(state, tap, given=tap.value == "give")
    elif seat := _challenged_seat(state):
        line = adjustment(seat, _amount(tap))
    else:
        raise not_now()
    return turns.write(state, line).with_view(panel=None)


def _form(state: GameState) -> Context:
    game = state.folds.classic
    usual = failed_challenge(game, state.setup.rules)
    player = _challenged_seat(state) if state.get(_Reason).challenge else None
    return {
        "amount": abs(usual.points),
        "gives": usual.points > 0,
        "challenged": player,
        "seats": [seat for seat in sorted(game.seating.in_game) if seat != player],
        "chosen": game.turn if player else usual.seat,
    }


PART = Part(
    actions={"adjust": _adjust},
    panels={
        PanelName.PENALTY: Panel(
            "screens/classic/penalty.html",
            lambda state: (state.folds.stamp, state.get(_Reason)),
            _form,
            prepare=lambda state: state.with_draft(_Reason()),
        )
    },
    menu=(MenuItem("penalty", gettext_lazy("Penalty"), is_running),),
)
