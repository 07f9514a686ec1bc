"""The classic game: its fold, its ending, corrections and statistics."""

from scoring.classic.game import Entry, Game, challenge_off, fold
from scoring.tracking import moves_off_board

__all__ = ["Entry", "Game", "challenge_off", "fold", "moves_off_board"]
