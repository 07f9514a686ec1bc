"""A club night or small tournament of classic games: its rounds, pairings and standings."""
