"""`scorekeeper words`: the words that a rack's letters make."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Iterable, Sequence

from scoring.editions import EDITIONS, ENGLISH
from scoring.errors import ScoringError
from scoring.finder.unscrambling import unscramble
from scoring.words import WordScore
from sheets.state.word_lists import required_list
from sheets.wording.refusals import RefusedError, explain


def main(arguments: Sequence[str]) -> int:
    """Print each word with its points. The status is 1 if there is none, and 2 for bad input."""
    options = _parser().parse_intermixed_args(arguments)
    edition = EDITIONS[options.edition]
    try:
        rack = edition.read_rack(" ".join(options.rack))
        words = required_list(edition)
    except (ScoringError, RefusedError) as error:
        print(explain(error), file=sys.stderr)
        return 2
    lines = [f"{_spelt(word)} {word.points}" for word in unscramble(rack, words.lexicon)]
    if not lines:
        print(f"These letters make no word in the {words.name} list.", file=sys.stderr)
        return 1
    _print_until_unread(lines)
    return 0


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="scorekeeper words",
        description="List the words that a rack's letters make, by length and then by points.",
        epilog="A small letter is a blank. Points are face values, without premiums or the bonus.",
    )
    parser.add_argument("rack", metavar="RACK", nargs="+", help="the letters, with ? for a blank")
    parser.add_argument(
        "--edition",
        metavar="ID",
        choices=list(EDITIONS),
        default=ENGLISH.id,
        help="the tile set and word list: %(choices)s (default: %(default)s)",
    )
    return parser


def _spelt(word: WordScore) -> str:
    return "".join(tile.face.lower() if tile.blank else tile.face for tile, _, _ in word.word)


def _print_until_unread(lines: Iterable[str]) -> None:
    try:
        print("\n".join(lines), flush=True)
    except BrokenPipeError:
        # `head` has had enough. Python flushes once more on its way out, so give it somewhere to.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
