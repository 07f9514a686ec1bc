"""Looking back at any line of a classic game, and correcting it."""
