"""Wins, then spread: for one event, and for a season of them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scoring.event.rounds import Event, Missed
from scoring.ranking import places


@dataclass(frozen=True, slots=True)
class Standing:
    """A player's record. A tie is half a win and half a loss; `high_game` is their best score."""

    player: int
    place: int
    wins: float
    losses: float
    spread: int
    high_game: int | None
    events: int
    """In how many events they have a win or a loss."""


class _Outcome(NamedTuple):
    won: float = 0
    lost: float = 0
    spread: int = 0
    score: int | None = None


def standings(event: Event) -> list[Standing]:
    """Every player, the leader first. Equals share a place, and those who left are ranked too."""
    return season([(event, event.everyone)])


def season(events: Iterable[tuple[Event, Sequence[int]]]) -> list[Standing]:
    """The standings over several events, each with its players' numbers in the season."""
    outcomes: dict[int, list[_Outcome]] = {}
    attended = defaultdict(set)
    for index, (event, members) in enumerate(events):
        for member in members:
            outcomes.setdefault(member, [])
        for player, outcome in _outcomes(event):
            outcomes[members[player - 1]].append(outcome)
            if outcome.won or outcome.lost:
                attended[members[player - 1]].add(index)
    return _ranked(outcomes, {member: len(attended[member]) for member in outcomes})


def high_game(table: Sequence[Standing]) -> list[Standing]:
    """Whoever has the highest score in one game. There may be several, or as yet nobody."""
    best = max((each.high_game for each in table if each.high_game is not None), default=None)
    return [each for each in table if best is not None and each.high_game == best]


def _outcomes(event: Event) -> Iterator[tuple[int, _Outcome]]:
    for played in event.rounds:
        for game in played.contested:
            if game.scores:
                yield game.first, _scored(*game.scores)
                yield game.second, _scored(*reversed(game.scores))
        for player, missed in played.without_a_game.items():
            won, lost = missed.counts_as is Missed.BYE, missed.counts_as is Missed.FORFEIT
            if player not in played.byes_to_come:
                yield player, _Outcome(won, lost, event.spread_of(missed))
        for player, points in played.penalties.items():
            yield player, _Outcome(spread=points)


def _scored(own: int, other: int) -> _Outcome:
    won = 0.5 if own == other else float(own > other)
    return _Outcome(won, 1 - won, own - other, own)


def _ranked(outcomes: Mapping[int, list[_Outcome]], events: Mapping[int, int]) -> list[Standing]:
    merits = {
        player: (sum(each.won for each in own), sum(each.spread for each in own))
        for player, own in outcomes.items()
    }
    ranked = places(merits)

    def standing(player: int) -> Standing:
        own, (wins, spread) = outcomes[player], merits[player]
        return Standing(
            player=player,
            place=ranked[player],
            wins=float(wins),
            losses=float(sum(each.lost for each in own)),
            spread=spread,
            high_game=max((each.score for each in own if each.score is not None), default=None),
            events=events[player],
        )

    return [standing(player) for player in sorted(ranked, key=lambda each: (ranked[each], each))]
