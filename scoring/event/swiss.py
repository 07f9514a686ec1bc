"""Swiss pairing: like records meet, and nobody meets again who need not."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count

from scoring.event.history import History
from scoring.event.matching import Pair, Partners, most_pairs


def swiss_pairs(ranking: Sequence[int], wins: Mapping[int, float], history: History) -> list[Pair]:
    """Pair an even field, given with the leader first, one group on equal wins at a time."""
    repeats = Repeats(ranking, history)
    pairs, rest = [], list(ranking)
    while rest:
        level = sum(wins[player] == wins[rest[0]] for player in rest)
        # A group that is odd, or that would force a repeat, takes in the best of those below it.
        groups = (rest[:size] for size in range(level + level % 2, len(rest) + 1, 2))
        group = repeats.best_part(rest, groups)
        pairs += _pair_group(group, repeats, history)
        rest = rest[len(group) :]
    return pairs


class Repeats:
    """How far the players of an even field, or some of them, are bound to meet again."""

    def __init__(self, field: Sequence[int], history: History) -> None:
        def met_under(times: int) -> Partners:
            met = history.meetings
            return {a: [b for b in field if a != b and met[a][b] < times] for a in field}

        # The fewest times that some pair must already have met, for everyone to have a game.
        self.worst = next(n for n in count() if not _left_out(field, met_under(n + 1)))
        self._limits = met_under(self.worst + 1), met_under(self.worst)

    def forced(self, players: Sequence[int]) -> tuple[int, ...]:
        """How many of them must repeat worse than the worst, and how many as badly."""
        return tuple(_left_out(players, allowed) for allowed in self._limits)

    def best_part(self, whole: Sequence[int], parts: Iterable[list[int]]) -> list[int]:
        """The first part that can play among itself at no cost in repeats, or else the cheapest."""
        least = self.forced(whole)
        costs: list[tuple[tuple[int, ...], int, list[int]]] = []
        for part in parts:
            rest = [player for player in whole if player not in part]
            cost = tuple(map(sum, zip(self.forced(part), self.forced(rest), strict=True)))
            if cost == least:
                return part
            costs.append((cost, len(costs), part))
        return min(costs)[-1]


def _left_out(players: Sequence[int], allowed: Partners) -> int:
    return len(players) - 2 * len(most_pairs(players, allowed))


def _pair_group(group: list[int], repeats: Repeats, history: History) -> list[Pair]:
    pairs = []
    while group:
        leader, opponent = repeats.best_part(group, _games_for_leader(group, history))
        pairs.append((leader, opponent))
        group = [player for player in group[1:] if player != opponent]
    return pairs


def _games_for_leader(group: list[int], history: History) -> list[list[int]]:
    """In tsh's order of preference. Ideally the top half meets the bottom half."""
    leader, ideal = group[0], len(group) // 2

    def drawbacks(rank: int) -> tuple[int, ...]:
        other = group[rank]
        return (
            history.meetings[leader][other],
            history.last_opponent.get(leader) == other,
            history.starts_owed(leader) * history.starts_owed(other) > 0,
            abs(rank - ideal),
            -rank,
        )

    return [[leader, group[rank]] for rank in sorted(range(1, len(group)), key=drawbacks)]
