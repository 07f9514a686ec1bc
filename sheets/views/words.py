"""The parts of the page that use a word list."""

from sheets.views import words_check, words_duplicate, words_finder

FEATURES = (*words_check.FEATURES, *words_finder.FEATURES, words_duplicate.FEATURE)
