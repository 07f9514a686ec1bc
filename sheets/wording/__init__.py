"""Reasons, squares and numbers, as sentences."""
