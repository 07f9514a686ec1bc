"""`scorekeeper words`: the words that a rack's letters make."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterable

from scoring.editions import EDITIONS, Edition
from scoring.errors import ScoringError
from scoring.finder.unscrambling import unscramble
from sheets.state.word_lists import WordList, credit, required_list
from sheets.wording.refusals import RefusedError, explain
from sheets.wording.scores import spelt


def run(options: Namespace) -> int:
    """Print each word with its points. The status is 1 if there is none, and 2 for bad input."""
    edition = EDITIONS[options.edition]
    try:
        rack = edition.read_rack(" ".join(options.rack))
        words = load_list(edition)
    except (ScoringError, RefusedError) as error:
        print(explain(error), file=sys.stderr)
        return 2
    lines = [f"{spelt(word)} {word.points}" for word in unscramble(rack, words.lexicon)]
    if not lines:
        print(f"These letters make no word in the {words.name} list.", file=sys.stderr)
        return 1
    _print_until_unread(lines)
    return 0


def load_list(edition: Edition) -> WordList:
    """The edition's list, with a warning if lines of it were left out."""
    found = required_list(edition)
    if found.skipped:
        print(credit(edition), file=sys.stderr)
    return found


def _print_until_unread(lines: Iterable[str]) -> None:
    try:
        print("\n".join(lines), flush=True)
    except BrokenPipeError:
        # `head` has had enough. Python flushes once more on its way out, so give it somewhere to.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
