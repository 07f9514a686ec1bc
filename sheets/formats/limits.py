"""The sizes past which input is refused."""

REQUEST_BYTES = 512 * 1024
LINES = 2000
NAME_LENGTH = 40
POINTS = 9999
ROUNDS = 200
RACK_TILES = 30
"""More than a rack holds, since a recorded game's slips are kept as written."""
CLOCK_MINUTES = 180
OVERTIME_SECONDS = 24 * 60 * 60
TAPS_PER_REQUEST = 50
TYPED_CHARACTERS = 200
