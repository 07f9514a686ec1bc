"""A seeded bag that draws the racks of a duplicate game."""

from collections import Counter
from random import Random

from scoring.draws import minimum_of_each, shortage
from scoring.editions import Edition
from scoring.tiles import RACK_SIZE, Rack


def draw_rack(unseen: Rack, kept: Rack, round_number: int, seed: int, edition: Edition) -> Rack:
    """The round's rack, with the kept tiles first. It is empty when the game is over.

    `unseen` is every tile that is not on the board, the kept ones included. A rack that breaks
    the vowel and consonant rule goes back whole, and seven new tiles are drawn.
    """
    minimum = minimum_of_each(round_number, unseen, edition)
    if not minimum:
        return ()
    chance = Random(f"{seed}/{round_number}")
    held = Counter(kept) & Counter(unseen)
    rack = (*held.elements(), *_shaken(Counter(unseen) - held, chance))[:RACK_SIZE]
    while shortage(rack, minimum, edition):
        rack = _shaken(Counter(unseen), chance)[:RACK_SIZE]
    return rack


def _shaken(tiles: Counter[str], chance: Random) -> Rack:
    # Only `random` is promised to give the same numbers in every Python; `shuffle` is not.
    return tuple(sorted(sorted(tiles.elements()), key=lambda _: chance.random()))
