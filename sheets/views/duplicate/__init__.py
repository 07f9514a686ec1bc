"""The duplicate sheet."""
