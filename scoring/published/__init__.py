"""A published duplicate game: its pasted rows, and the tiles and formula by which they score."""
