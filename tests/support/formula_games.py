"""A short game in a formula of duplicate."""

from scoring.lines import Draw
from tests.support.duplicate_games import duplicate


def joker():
    """The only Q replaces the first round's blank, so the second round's stays."""
    rounds = ("D8 across qUIRK", 16, 12), ("F7 down q", 1, 0)
    racks = Draw(1, tuple("UIRKAE?")), Draw(2, tuple("AEVVTO?"))
    return duplicate(*rounds, formula="joker").with_lines(*racks)
