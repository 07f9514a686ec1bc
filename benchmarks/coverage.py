"""How many words of the real games each list holds: `python -m benchmarks.coverage`."""

from collections.abc import Iterable, Iterator, Sequence

from benchmarks.positions import duplicate_tops, plays, read_index
from scoring.editions import EDITIONS, Edition
from scoring.lexicon import BUNDLED, bundled_lexicon
from scoring.placement import score_placement

_EXAMPLES = 12


def _words_formed(names: Iterable[str], edition: Edition) -> Iterator[Sequence[str]]:
    for name in names:
        for board, tiles in plays(name, edition):
            yield from (word.faces for word in score_placement(board, tiles, edition).words)


def _report(what: str, words: Sequence[Sequence[str]], edition: Edition) -> None:
    lexicon = bundled_lexicon(edition)
    missing = ["".join(word) for word in words if word not in lexicon]
    found = len(words) - len(missing)
    print(f"{edition.id}, {what}: {found:,} of {len(words):,} ({found / len(words):.1%})")
    print("  lacks:", *list(dict.fromkeys(missing))[:_EXAMPLES])


def main() -> None:
    """Print the share of words that are listed, crossing words included, and some that are not."""
    games = read_index("expected.json")
    for edition in map(EDITIONS.__getitem__, BUNDLED):
        names = [
            name
            for name, game in games.items()
            if (game["edition"], game["verdict"]) == (edition.id, "agrees")
        ]
        _report(f"words formed (games: {len(names)})", list(_words_formed(names, edition)), edition)
    french = EDITIONS["fr"]
    _report("duplicate tops", [french.read(top) for top in duplicate_tops()], french)


if __name__ == "__main__":
    main()
