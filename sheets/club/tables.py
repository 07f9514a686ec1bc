"""A round and the standings, as the page, the prints and the room's screen list them."""

from typing import NamedTuple

from scoring.event.history import History
from scoring.event.rounds import Event, Game, Missed
from scoring.event.standings import high_game, standings
from sheets.live.parts import Context


class Table(NamedTuple):
    """A game with its table's number, and whether its players have met in an earlier round."""

    number: int
    game: Game
    is_repeat: bool


def round_context(event: Event, number: int) -> Context:
    """A round that has been paired: its `tables`, who has a bye, and who forfeits unpaired."""
    played, met = event.round(number), History(event, before=number).meetings
    tables = [
        Table(table, game, met[game.first][game.second] > 0)
        for table, game in enumerate(played.games, 1)
    ]

    def unpaired(counts_as: Missed) -> list[tuple[int, int]]:
        missed = sorted(played.unpaired.items())
        return [(who, event.spread_of(no)) for who, no in missed if no.counts_as is counts_as]

    return {
        "round": number,
        "tables": tables,
        "missing": sum(not game.has_result for game in played.games),
        "byes": unpaired(Missed.BYE),
        "forfeits": unpaired(Missed.FORFEIT),
    }


def standings_context(event: Event) -> Context:
    """The `standings` from the leader down, and those of them who hold the `high_game`."""
    ranked = standings(event)
    return {"standings": ranked, "high_game": high_game(ranked)}
