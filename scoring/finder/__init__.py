"""The search for a rack's best moves, and for the words that its letters make."""

from scoring.finder.search import Found, Search, find_moves

__all__ = ["Found", "Search", "find_moves"]
