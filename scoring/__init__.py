"""The rules of the game: tiles, the board, moves and sheets. Standard library only."""
