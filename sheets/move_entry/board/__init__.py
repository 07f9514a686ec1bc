"""A move entered on the board."""
