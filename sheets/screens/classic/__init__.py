"""A classic game: its turns, its score table and its ending."""
