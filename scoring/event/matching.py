"""As many pairs as can be made at once, by Edmonds's blossom algorithm ("Paths, trees, and
flowers", 1965). Trying pairings one by one would take for ever to find that there is none."""

from collections import deque
from collections.abc import Mapping, Sequence

Pair = tuple[int, int]
Partners = Mapping[int, Sequence[int]]
"""For each player, those whom they may meet."""


def most_pairs(players: Sequence[int], allowed: Partners) -> list[Pair]:
    """A largest set of allowed pairs among these players. Earlier partners are tried first."""
    among = set(players)
    partners = {one: [other for other in allowed[one] if other in among] for one in players}
    mates: dict[int, int] = {}
    for player in players:
        if player not in mates:
            _Search(player, partners, mates).pair_root()
    return [(one, other) for one, other in mates.items() if one < other]


class _Search:
    """From an unpaired player to another, by links that are in turn outside and inside a pair.

    Flipping such a path makes one pair more. A loop of odd length, a blossom, can be entered from
    either side, so all of its players are treated as one: its base.
    """

    def __init__(self, root: int, partners: Partners, mates: dict[int, int]) -> None:
        self.partners, self.mates = partners, mates
        self.base = {player: player for player in partners}
        self.came_from: dict[int, int] = {}
        self.reached = {root}
        self.waiting = deque([root])

    def pair_root(self) -> None:
        while self.waiting:
            player = self.waiting.popleft()
            for other in sorted(self.partners[player], key=self.mates.__contains__):
                if self.base[player] == self.base[other] or self.mates.get(player) == other:
                    continue
                if other in self.reached:
                    self._shrink_blossom(player, other)
                elif other not in self.came_from:
                    self.came_from[other] = player
                    if other not in self.mates:
                        self._flip_path(other)
                        return
                    self._reach(self.mates[other])

    def _reach(self, player: int) -> None:
        if player not in self.reached:
            self.reached.add(player)
            self.waiting.append(player)

    def _flip_path(self, end: int | None) -> None:
        while end is not None:
            player = self.came_from[end]
            parted = self.mates.get(player)
            self.mates |= {end: player, player: end}
            end = parted

    def _bases_to_root(self, player: int) -> list[int]:
        bases = [self.base[player]]
        while bases[-1] in self.mates:
            bases.append(self.base[self.came_from[self.mates[bases[-1]]]])
        return bases

    def _shrink_blossom(self, one: int, other: int) -> None:
        ones_way = self._bases_to_root(one)
        base = next(each for each in self._bases_to_root(other) if each in ones_way)
        inside = self._reverse_side(one, other, base) | self._reverse_side(other, one, base)
        for player, its_base in self.base.items():
            if its_base in inside:
                self.base[player] = base
                self._reach(player)

    def _reverse_side(self, player: int, across: int, base: int) -> set[int]:
        """Let paths go round this side of a blossom the other way. Gives the bases on it."""
        bases = set()
        while self.base[player] != base:
            mate = self.mates[player]
            bases |= {self.base[player], self.base[mate]}
            self.came_from[player] = across
            player, across = self.came_from[mate], mate
        return bases
