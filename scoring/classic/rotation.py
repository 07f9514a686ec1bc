"""Whose turn it is, in which round, and how long nobody has scored."""

from scoring.lines import Order, Pass, Play, Presence, Turn
from scoring.moves import PointsMove
from scoring.seating import Seating
from scoring.sheet import Setup


class Rotation:
    """Follows a classic sheet's lines, one at a time."""

    def __init__(self, setup: Setup) -> None:
        self.seating = Seating.at_the_start(setup)
        self.turn = setup.first
        self.round = 0
        self.scoreless_run = 0
        self._setup = setup
        self._this_round: list[int] = []

    @property
    def may_end(self) -> bool:
        """Whether the run of scoreless turns has reached its limit."""
        usual = self._setup.rules.run_limit(len(self.seating.playing) or 1)
        return self.scoreless_run >= (self._setup.scoreless_turns or usual)

    def take_turn(self, line: Turn, seat: int) -> None:
        """A round begins when the turn goes back up the order, or comes to a player again."""
        place, earlier = self.seating.order.index, self._this_round
        if not earlier or seat in earlier or place(seat) < place(earlier[-1]):
            self.round += 1
            earlier.clear()
        earlier.append(seat)
        self.turn = self.seating.next_after(seat)
        self.scoreless_run = self.scoreless_run + 1 if self._is_scoreless(line) else 0

    def change(self, line: Presence | Order) -> None:
        """Nobody who comes takes the turn from its player, and one who goes passes it on."""
        self.seating = self.seating.after(line)
        if isinstance(line, Order):
            self.turn = line.turn or self.turn
        if not self.seating.plays(self.turn):
            self.turn = self.seating.next_after(self.turn)
        if self._setup.scoreless_turns is None:
            # The passes so far no longer say that everyone has passed twice.
            self.scoreless_run = 0

    def _is_scoreless(self, line: Turn) -> bool:
        if self._setup.scoreless_turns is None:
            return isinstance(line, Pass)
        # Tiles played for 0 reset the run, but a typed 0 stands for a pass or an exchange.
        return not isinstance(line, Play) or line.move == PointsMove(0)
