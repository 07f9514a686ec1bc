"""What typed letters mean on the board: their direction, their reading and their place."""
