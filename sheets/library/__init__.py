"""The stored games: their list, their links and their GCG files."""
