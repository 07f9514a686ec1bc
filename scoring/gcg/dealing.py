"""A rack for every turn of a file, of tiles that its player could have held."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scoring.gcg.steps import Action, Step, Transcript
from scoring.tiles import BLANK, RACK_SIZE, Rack


class Hand(NamedTuple):
    """A player's tiles before a turn, and after its draw."""

    before: Rack
    after: Rack


def deal(game: Transcript) -> list[Hand]:
    """The racks of the steps, worked out from the end of the game backwards.

    While the bag has tiles, a rack has only those that the game shows, so that little is made up.
    After that it is whole, since readers take a play that uses up its rack for going out.
    """
    steps, unseen = game.steps, game.unseen.copy()
    held = _last_racks(game)
    hands = []
    for step in reversed(steps):
        after = held[step.seat]
        recorded = next((each.rack for each in step.bonuses if each.rack), ())
        if step.bonuses and not step.goes_out:
            stated = recorded if _could_be(recorded, unseen) else ()
            after = stated or after or _spare(1, unseen, held)
        if step.action is Action.PLAY:
            unseen.update(step.tiles)
        held[step.seat] = _rack(step, unseen, held)
        hands.append(Hand(held[step.seat], after))
    return hands[::-1]


def _rack(step: Step, unseen: Counter[str], held: Mapping[int, Rack]) -> Rack:
    later = held[step.seat]
    if step.action is Action.PASS:
        known = later
    elif not step.bag_empty:
        known = step.tiles
    elif step.action is Action.PLAY:
        known = (step.tiles + later)[:RACK_SIZE]
    else:
        kept = tuple((Counter(later) - Counter(step.tiles)).elements())
        known = step.tiles + kept[: max(len(later) - len(step.tiles), 0)]
    fewest = max(len(known) if step.bag_empty else 0, step.exchange_size, 1)
    rack = step.rack
    if len(rack) >= fewest and _could_be(rack, unseen) and Counter(step.tiles) <= Counter(rack):
        return rack
    others = {seat: tiles for seat, tiles in held.items() if seat != step.seat}
    return known or _spare(fewest, unseen, others)


def _last_racks(game: Transcript) -> dict[int, Rack]:
    """The leftovers that the set can supply, made up to their size if the bag is empty."""
    free = game.unseen.copy()
    given = {seat: rack for seat, rack in game.leftovers.items() if rack}
    for seat in game.rack_sizes:
        given.setdefault(seat, _still_held(game.steps, seat))
    racks = {}
    for seat, rack in given.items():
        size = RACK_SIZE if game.bag else game.rack_sizes[seat]
        racks[seat] = tuple((Counter(rack) & free).elements())[:size]
        free -= Counter(racks[seat])
    if not game.bag:
        for seat, size in game.rack_sizes.items():
            more = tuple(free.elements())[: size - len(racks[seat])]
            racks[seat] += more
            free -= Counter(more)
    return racks


def _still_held(steps: Sequence[Step], seat: int) -> Rack:
    """The tiles that a player has shown since they last drew, and not played."""
    shown: Counter[str] = Counter()
    for step in steps:
        if step.seat == seat:
            shown |= Counter(step.rack) | Counter(step.tiles)
            if step.action is Action.PLAY:
                shown -= Counter(step.tiles)
            elif step.action is Action.EXCHANGE:
                shown.clear()
    return tuple(shown.elements())


def _could_be(rack: Rack, unseen: Counter[str]) -> bool:
    return len(rack) <= RACK_SIZE and Counter(rack) <= unseen


def _spare(count: int, unseen: Counter[str], held: Mapping[int, Rack]) -> Rack:
    """Unseen tiles that nobody is known to hold. Only an overdrawn set has none."""
    free = unseen - Counter(face for rack in held.values() for face in rack)
    return (*free.elements(), *(unseen - free).elements(), *[BLANK] * count)[:count]
