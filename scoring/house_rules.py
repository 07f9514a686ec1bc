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
    held_back: int = 0
    """How many tiles of a full rack a move must leave. Only a duplicate formula has any."""
    bonus_step: int = 0
    """What each tile after the seventh adds to the bonus, likewise."""

    @property
    def most_laid(self) -> int:
        """How many tiles a move may lay."""
        return self.rack_size - self.held_back

    def bonus_for(self, new_tiles: int) -> int:
        """From seven new tiles up to the most that may be laid earn the bonus."""
        if not is_bingo(new_tiles) or new_tiles > self.most_laid:
            return 0
        return self.bonus + self.bonus_step * (new_tiles - RACK_SIZE)

    @property
    def for_scoring(self) -> "HouseRules":
        """Only the rules that decide what a move scores."""
        return HouseRules(
            self.rack_size, self.bonus, held_back=self.held_back, bonus_step=self.bonus_step
        )

    @property
    def most_words(self) -> int:
        """A main word, and a crossing word through each tile laid."""
        return 1 + self.most_laid


BY_THE_BOOK = HouseRules()


def is_bingo(new_tiles: int) -> bool:
    """Whether so many tiles make a bingo, be there a bonus for it or not."""
    return new_tiles >= RACK_SIZE
