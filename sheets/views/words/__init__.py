"""The parts of the page that use a word list."""
