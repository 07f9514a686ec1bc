"""Looking back at a classic game, and correcting it."""
