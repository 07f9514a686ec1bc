"""Ending a duplicate game, and its ranking."""

from scoring.lines import End
from sheets import move_entry
from sheets.live.parts import (
    Context,
    MenuItem,
    Panel,
    Part,
    Region,
    Tap,
    has_ended,
    is_running,
    sheet_key,
)
from sheets.move_entry import dropped
from sheets.move_entry.verdict import draft_key
from sheets.state.game_state import GameState
from sheets.state.view import PanelName


def finish(state: GameState, tap: Tap) -> GameState:
    """End the game."""
    return dropped.drop(state.with_lines(End())).with_view(panel=None)


def _ranking(state: GameState) -> Context:
    game = state.folds.duplicate
    ranked = sorted(game.standings, key=lambda each: each.place)
    scored = [each for each in game.rounds if each.is_scored]
    return {
        "game": game,
        "ranked": ranked,
        "itemised": state.setup.solos or game.has_extras,
        "winners": [each.seat for each in ranked if each.place == 1],
        "without_top": [each.number for each in scored if not each.top],
        "with_gaps": [each.number for each in scored if len(each.settled) < state.setup.players],
        "fallen": [each.number for each in scored if each.has_fallen],
        "with_slips": [each.number for each in scored if any(map(each.is_slip, each.scores))],
    }


def _form(state: GameState) -> Context:
    return _ranking(state) | {"unadded": move_entry.proposal(state)}


PART = Part(
    actions={"finish": finish},
    regions={"result": Region("screens/duplicate/result.html", sheet_key, _ranking, has_ended)},
    panels={PanelName.END: Panel("screens/duplicate/end.html", draft_key, _form)},
    menu=(MenuItem("end", shown=is_running),),
)
