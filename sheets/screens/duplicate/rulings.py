"""The arbiter's keys. Each stands in for Add, and writes a ruling with the move or without one."""

from dataclasses import replace

from django.utils.translation import gettext as _

from scoring.lines import Decision, Ruling, Score
from sheets import move_entry
from sheets.live.parts import Part, Region, Tap, is_running, not_now, only_when
from sheets.screens.duplicate.field import has_an_arbiter, next_seat, slips_in_hand
from sheets.screens.duplicate.rounds import hand_in, seat_to_score
from sheets.state.game_state import GameState
from sheets.wording.refusals import RefusedError

_DECISIONS = {each.value: each for each in Decision}


def _is_offered(state: GameState) -> bool:
    return is_running(state) and has_an_arbiter(state.setup)


def _rule(state: GameState, tap: Tap) -> GameState:
    if not (decision := _DECISIONS.get(tap.value)):
        raise not_now()
    if decision is Decision.ABSENT:
        return _absent(state)
    if decision is Decision.ZERO:
        # A move that cannot stand is one of the reasons for a zero.
        return hand_in(state, move_entry.proposal(state).move, decision)
    if move_entry.is_begun(state):
        return hand_in(state, move_entry.drafted_move(state), decision)
    return _afterwards(state, decision)


def _absent(state: GameState) -> GameState:
    if move_entry.is_begun(state) or seat_to_score(state) in slips_in_hand(state).moves:
        raise RefusedError(_("A player with a score is not absent. Erase the score first."))
    remark = _("Absent players score 0 and are passed over. When one arrives, tap their name.")
    return hand_in(state, None, Decision.ABSENT).with_remark(remark)


def _afterwards(state: GameState, decision: Decision) -> GameState:
    """With no move entered, it is for the chosen player's score, or else the one just added."""
    slips, seat = slips_in_hand(state), next_seat(state)
    if seat is not None and seat in slips.moves:
        return hand_in(state, None, _stacked(slips.rulings.get(seat), decision))
    match state.sheet.lines[-1:]:
        case (Score(number, seat) | Ruling(number, seat),) if (
            number == state.round and seat in slips.moves
        ):
            ruling = slips.rulings.get(seat, Ruling(number, seat))
            return state.with_lines(replace(ruling, decision=_stacked(ruling, decision)))
    raise RefusedError(_("Enter the move’s score first, then tap the ruling in place of Add."))


def _stacked(ruling: Ruling | None, decision: Decision) -> Decision:
    if ruling and ruling.decision and decision is Decision.WARNING:
        raise RefusedError(
            _("This move has a ruling already. To change it, or to warn for conduct, open Sheet.")
        )
    return decision


PART = Part(
    actions=only_when(_is_offered, {"ruling": _rule}),
    regions={"deck": Region("screens/duplicate/rulings.html", shown=_is_offered)},
)
