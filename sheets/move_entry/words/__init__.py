"""A move entered as typed words."""
