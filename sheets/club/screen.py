"""What the organiser's screen shows of a night: a round, the standings, and any open panel."""

from collections.abc import Callable, Mapping
from typing import Any

from scoring.event.pairing import System
from scoring.event.round_robin import has_just_ended
from scoring.event.rounds import MOST_ROUNDS, PLAYERS, Event, Missed
from sheets.club.handed_in import read_result
from sheets.club.tables import round_context, standings_context
from sheets.live.parts import Context
from sheets.wording.refusals import RefusedError

View = Mapping[str, Any]
"""The values of a `ViewForm`."""


def screen_context(event: Event, view: View) -> Context:
    """A round or a panel that is no longer there gives way to the latest round, or to none."""
    latest = len(event.rounds)
    number = min(view["round"] or latest, latest)
    system = System(view["system"] or System.SWISS.value)
    context = {
        "event": event,
        "round": number,
        "latest": latest,
        "rounds": range(1, latest + 1),
        "open_rounds": [n for n, each in enumerate(event.rounds, 1) if not each.is_complete],
        "next_round": latest + 1 if latest < MOST_ROUNDS else None,
        "next_player": event.players + 1 if event.players + 1 in PLAYERS else None,
        "system": system.value,
        "all_have_met": system is System.ROUND_ROBIN
        and has_just_ended(event.present, event.rounds),
        **standings_context(event),
    }
    if number:
        context |= {**round_context(event, number), "unseated": _unseated(event, number)}
    panel = _PANELS.get(view["panel"], lambda *_: None)(event, number, view)
    if panel is not None:
        context |= {**panel, "panel": f"club/panels/{view['panel']}.html"}
    return context


def _unseated(event: Event, number: int) -> list[tuple[int, int | None]]:
    """Those who have come since the latest round was paired, each with someone free to play."""
    played = event.round(number)
    if number < len(event.rounds):
        return []
    free = {who: no.counts_as for who, no in played.unpaired.items() if who not in event.away}
    late = [who for who in free if free[who] is not Missed.BYE]
    byes = [who for who in free if free[who] is Missed.BYE]
    return [(who, next((other for other in byes + late if other != who), None)) for who in late]


def _table_panel(event: Event, number: int, view: View) -> Context | None:
    if not number or not 1 <= (view["table"] or 0) <= len(event.round(number).games):
        return None
    context = {"table": view["table"], "game": event.game(number, view["table"])}
    try:
        return context | {"handed_in": view["link"] and read_result(view["link"])}
    except RefusedError as error:
        return context | {"problem": error}


def _player_panel(event: Event, number: int, view: View) -> Context | None:
    who = view["player"]
    if who not in event.everyone:
        return None
    seated = number and event.round(number).table_of(who)
    return {
        "who": who,
        "table": seated,
        "to_play": seated and not event.game(number, seated).has_result,
        "missed": number and event.round(number).unpaired.get(who),
    }


def _plain_panel(event: Event, number: int, view: View) -> Context:
    return {}


_PANELS: Mapping[str, Callable[[Event, int, View], Context | None]] = {
    "table": _table_panel,
    "player": _player_panel,
    "latecomer": _plain_panel,
    "pair": _plain_panel,
    "settings": _plain_panel,
}
