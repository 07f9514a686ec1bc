"""The arbiter's keys. Each stands in for Add, and writes a ruling with the move or without one."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring.lines import Decision, Ruling, Score
from sheets import move_entry
from sheets.live.parts import MenuItem, Panel, Part, Region, Tap, is_running, not_now, only_when
from sheets.screens.duplicate.field import Chosen, has_an_arbiter, next_seat, slips_in_hand
from sheets.screens.duplicate.rounds import hand_in, hand_in_draft, seat_to_score, this_round
from sheets.state.game_state import GameState
from sheets.state.view import PanelName
from sheets.wording.refusals import RefusedError

_DECISIONS = {each.value: each for each in Decision}


def _is_offered(state: GameState) -> bool:
    return is_running(state) and has_an_arbiter(state.setup)


def _rule(state: GameState, tap: Tap) -> GameState:
    if not (decision := _DECISIONS.get(tap.value)):
        raise not_now()
    state = state.with_view(panel=None)
    if decision is Decision.ABSENT:
        return _absent(state)
    if not move_entry.is_begun(state):
        return _without_a_move(state, decision)
    if decision is Decision.ZERO:
        # A move that cannot stand is one of the reasons for a zero.
        return hand_in(state, move_entry.proposal(state).move, decision)
    return hand_in_draft(state, decision)


def _absent(state: GameState) -> GameState:
    seat = seat_to_score(state)
    if move_entry.is_begun(state) or seat in slips_in_hand(state).moves:
        raise RefusedError(_("A player with a score is not absent. Erase the score first."))
    _check_unruled(state, seat)
    remark = _("Absent players score 0 and are passed over. When one arrives, tap their name.")
    return hand_in(state, None, Decision.ABSENT).with_remark(remark)


def _without_a_move(state: GameState, decision: Decision) -> GameState:
    """It is for the highlighted player if it can be, and never for another than one picked."""
    if decision is Decision.ZERO or next_seat(state) in slips_in_hand(state).moves:
        _check_unruled(state, seat_to_score(state))
        return hand_in(state, None, decision)
    seat = None if state.get(Chosen).by_hand else _just_added(state)
    if seat is None:
        raise RefusedError(_("Enter the move’s score first, then tap the ruling in place of Add."))
    _check_unruled(state, seat)
    if decision is Decision.WARNING:
        remark = _("Warning for player %(seat)s, on the %(points)s just added.")
    else:
        remark = _("Penalty for player %(seat)s, on the %(points)s just added.")
    points = this_round(state).scores[seat].points
    ruling = slips_in_hand(state).rulings.get(seat, Ruling(state.round, seat))
    ruled = state.with_lines(replace(ruling, decision=decision))
    return ruled.with_remark(remark % {"seat": seat, "points": points})


def _just_added(state: GameState) -> int | None:
    match state.sheet.lines[-1:]:
        case (Score(number, seat) | Ruling(number, seat),) if number == state.round:
            return seat if seat in slips_in_hand(state).moves else None
    return None


def _check_unruled(state: GameState, seat: int) -> None:
    """A key alone never replaces a ruling, since a stray tap would change a total unseen."""
    ruling = slips_in_hand(state).rulings.get(seat)
    if ruling and ruling.decision not in (None, Decision.ABSENT):
        raise RefusedError(
            _("This move has a ruling already. To change it, or to warn for conduct, open Sheet.")
        )


PART = Part(
    actions=only_when(_is_offered, {"ruling": _rule}),
    regions={"deck": Region("screens/duplicate/rulings.html", shown=_is_offered)},
    panels={
        PanelName.RULINGS: Panel(
            "screens/duplicate/rulings_panel.html",
            next_seat,
            lambda state: {"seat": next_seat(state)},
            _is_offered,
        )
    },
    menu=(MenuItem("rulings", gettext_lazy("Ruling"), _is_offered, repeats=_is_offered),),
)
