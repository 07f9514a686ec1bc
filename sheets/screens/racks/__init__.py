"""The racks of a classic game, for a table that cares to note them."""
