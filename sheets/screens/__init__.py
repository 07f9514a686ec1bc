"""The five screens, of which exactly one is active. `active.py` chooses it."""
