"""Rule sets, as values."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil

from scoring.house_rules import SCORELESS_TURNS

OVERTIME_POINTS_PER_MINUTE = 10
OVERTIME_LIMIT_SECONDS = 10 * 60


@dataclass(frozen=True, slots=True)
class Rules:
    """What differs between the ways of playing a classic game."""

    id: str
    max_players: int
    going_out_factor: int
    """How many times the player who goes out gains the other racks."""
    others_lose_racks: bool
    """Whether the others lose their racks when someone has gone out."""
    scoreless_turns: int | None
    """The run of scoreless turns that may end a game. With `None`, two passes each do."""
    exchange_minimum: int
    """The tiles that the bag must hold for an exchange."""
    tournament: bool
    challenge_points: int = 10
    """The usual penalty for challenging a play that stands."""
    challenge_rewards_words: bool = False
    """Whether those points go to the player for each word, and not off the challenger."""

    def run_limit(self, players: int) -> int:
        """The length of the run after which the players may end the game."""
        return self.scoreless_turns or 2 * players


HOME = Rules(
    id="home",
    max_players=6,
    going_out_factor=1,
    others_lose_racks=True,
    scoreless_turns=None,
    exchange_minimum=0,
    tournament=False,
)
WESPA = Rules(
    id="wespa",
    max_players=2,
    going_out_factor=2,
    others_lose_racks=False,
    scoreless_turns=SCORELESS_TURNS,
    exchange_minimum=7,
    tournament=True,
    challenge_points=5,
    challenge_rewards_words=True,
)
RULES: Mapping[str, Rules] = {rules.id: rules for rules in (HOME, WESPA)}


def overtime_penalty(seconds: int) -> int:
    """Ten points for each minute started, up to the limit at which a player forfeits."""
    return OVERTIME_POINTS_PER_MINUTE * ceil(min(seconds, OVERTIME_LIMIT_SECONDS) / 60)


def forfeits(seconds: int) -> bool:
    """Whether this much overtime loses the game."""
    return seconds > OVERTIME_LIMIT_SECONDS
