"""The most that a sheet holds, whether it is typed, stored or read from a file."""

LINES = 2000
POINTS = 9999
"""In one line, with either sign."""
ROUNDS = 200
RACK_TILES = 30
"""More than a rack holds, since a recorded game's slips are kept as written."""
CLOCK_MINUTES = 180
TURN_SECONDS = 60 * 60
MOST_BONUS = 999
OVERTIME_SECONDS = 24 * 60 * 60
