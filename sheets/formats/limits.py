"""The sizes past which input is refused: a sheet's, which are the engine's, and a request's."""

from scoring.limits import CLOCK_MINUTES, LINES, OVERTIME_SECONDS, POINTS, RACK_TILES, ROUNDS

__all__ = [
    "CLOCK_MINUTES",
    "LINES",
    "NAME_LENGTH",
    "OVERTIME_SECONDS",
    "POINTS",
    "RACK_TILES",
    "REQUEST_BYTES",
    "ROUNDS",
    "TAPS_PER_REQUEST",
    "TYPED_CHARACTERS",
]

REQUEST_BYTES = 512 * 1024
NAME_LENGTH = 40
TAPS_PER_REQUEST = 50
TYPED_CHARACTERS = 200
PASTED_CHARACTERS = 20_000
SEASON_PLAYERS = 500
