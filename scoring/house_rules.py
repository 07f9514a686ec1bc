"""Where a table departs from the book. The tie-break is in `Setup`, and a head start is a line."""

from dataclasses import dataclass

from scoring.tiles import RACK_SIZE

BONUS = 50
RACK_SIZES = range(RACK_SIZE, 10)
SCORELESS_TURNS = 6


@dataclass(frozen=True, slots=True)
class HouseRules:
    """How a table plays. The defaults are the book's."""

    rack_size: int = RACK_SIZE
    bonus: int = BONUS
    swap_blanks: bool = False
    """Whether a blank on the board may be taken in exchange for the letter that it stands for."""
    turn_seconds: int = 0
    """The time for each turn, which costs nothing when it runs out; 0 for none."""
    count_leftovers: bool = True
    """Whether the tiles left on the racks change the totals at the end."""
    six_scoreless: bool = False
    """Whether six scoreless turns in a row may end a game, in place of two passes each."""

    def bonus_for(self, new_tiles: int) -> int:
        """From seven new tiles up to a whole rack earn the bonus."""
        return self.bonus if is_bingo(new_tiles) and new_tiles <= self.rack_size else 0

    @property
    def for_scoring(self) -> "HouseRules":
        """Only the rules that decide what a move scores."""
        return HouseRules(self.rack_size, self.bonus)

    @property
    def most_words(self) -> int:
        """A main word, and a crossing word through each tile of a rack."""
        return 1 + self.rack_size


BY_THE_BOOK = HouseRules()


def is_bingo(new_tiles: int) -> bool:
    """Whether so many tiles make a bingo, be there a bonus for it or not."""
    return new_tiles >= RACK_SIZE
