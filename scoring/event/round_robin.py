"""A round robin: everyone meets everyone, and then it begins again."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

from scoring.event.matching import Pair, most_pairs
from scoring.event.rounds import Missed, Round

_BYE = 0
_ROUNDS_AHEAD = 5
"""With more rounds than this to go, hardly any pairing spoils the rest of the cycle."""
_ATTEMPTS = 30


def round_robin_pairs(players: Sequence[int], rounds: Sequence[Round]) -> list[Pair]:
    """The next round. With an odd field, one player is left out."""
    field = [*players, _BYE] if len(players) % 2 else list(players)
    met = _times_paired(players, rounds)
    fewest = min(met[frozenset(pair)] for pair in combinations(field, 2))
    due = {frozenset(pair) for pair in combinations(field, 2) if met[frozenset(pair)] == fewest}
    schedule = [each for each in _schedule(field) if due.issuperset(map(frozenset, each))]
    on_schedule = sum(map(len, schedule)) == len(due)
    pairs = schedule[0] if on_schedule else _improvised(field, due, met)
    return [pair for pair in pairs if _BYE not in pair]


def has_just_ended(players: Sequence[int], rounds: Sequence[Round]) -> bool:
    """Whether the last round is the one with which all of these have met, or met once more."""

    def cycles(played: Sequence[Round]) -> int:
        met = _times_paired(players, played)
        return min((met[frozenset(pair)] for pair in combinations(players, 2)), default=0)

    return cycles(rounds) > cycles(rounds[:-1])


def games_due(players: Sequence[int], rounds: Sequence[Round]) -> int:
    """How many pairs have yet to be made before all of these have met, or met once more."""
    met = _times_paired(players, rounds)
    times = [met[frozenset(pair)] for pair in combinations(players, 2)]
    return times.count(min(times, default=0))


def _times_paired(players: Sequence[int], rounds: Sequence[Round]) -> Counter[frozenset[int]]:
    """A forfeited game has had its turn too, and a bye is a game against nobody."""
    met = Counter(frozenset(game.players) for each in rounds for game in each.games)
    for each in rounds:
        byes = [player for player, no in each.unpaired.items() if no.counts_as is Missed.BYE]
        # A tsh file parts the two sides of a forfeit, and they can be told only if they are alone.
        lost = [
            p for p, no in each.unpaired.items() if no.counts_as is Missed.FORFEIT and no.margin
        ]
        opponent = lost[0] if len(byes) == len(lost) == 1 and lost[0] in players else _BYE
        met.update(frozenset((player, opponent)) for player in byes)
    return met


def _schedule(field: Sequence[int]) -> Iterator[list[Pair]]:
    """Hold the last player still and rotate the rest, with starts that alternate."""
    *circle, still = field
    for turn, facing in enumerate(circle):
        pairs = [(facing, still)]
        for step in range(1, len(field) // 2):
            pairs.append((circle[(turn + step) % len(circle)], circle[turn - step]))
        sides = [turn % 2 == 0, *(step % 2 == 1 for step in range(1, len(pairs)))]
        yield [(a, b) if side else (b, a) for (a, b), side in zip(pairs, sides, strict=True)]


def _improvised(
    field: Sequence[int], due: set[frozenset[int]], met: Counter[frozenset[int]]
) -> list[Pair]:
    """A round once swaps, comings and goings or another program have broken the schedule.

    Of several tries it takes the one after which the fewest of the games due are left stranded.
    """
    to_go = max(sum(player in pair for pair in due) for player in field)
    ahead = to_go if to_go <= _ROUNDS_AHEAD else 1
    tries = [_plan(field, due, ahead, Random(n)) for n in range(_ATTEMPTS if ahead > 1 else 1)]
    pairs = max(tries, key=lambda plan: sum(map(len, plan)))[0]
    while rest := [player for player in field if not any(player in pair for pair in pairs)]:
        pairs.append(min(combinations(rest, 2), key=lambda pair: met[frozenset(pair)]))
    return pairs


def _plan(
    field: Sequence[int], due: set[frozenset[int]], rounds: int, chance: Random
) -> list[list[Pair]]:
    plan = []
    for _ in range(rounds):
        order = sorted(field, key=lambda _: chance.random())
        allowed = {a: [b for b in order if frozenset((a, b)) in due] for a in order}
        # Whoever has most games to come must not be the one left over.
        order.sort(key=lambda player: (player != _BYE, -len(allowed[player])))
        plan.append(most_pairs(order, allowed))
        due = due.difference(map(frozenset, plan[-1]))
    return plan
