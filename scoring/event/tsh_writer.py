"""Writing tsh's `.t` file. A list that a file came with stays as it was wherever it still holds."""

from scoring.event.rounds import Event, Round
from scoring.event.tsh import (
    EMPTY,
    NO_START,
    RATING,
    REPLIES,
    START_UNKNOWN,
    STARTS,
    Division,
    Entry,
    Slots,
    read_slots,
)

_Column = dict[int, int]
"""One round's numbers, by player."""


def write(division: Division) -> str:
    """The file. A bye or a forfeit at a spread of 0 cannot be told from a round that is missed."""
    lists = {key: _rewritten(division, key) for key in ("board", "p12")}
    lines = []
    for player, entry in enumerate(division.entries, 1):
        own = {key: _write_slots(slots[player]) for key, slots in lists.items() if slots}
        lines.append(_write_line(division.event, player, entry, own))
    return "".join(lines)


def _write_line(event: Event, player: int, entry: Entry, lists: dict[str, str]) -> str:
    opponents: dict[int, int] = {}
    scores: dict[int, int] = {}
    for number, played in enumerate(event.rounds, 1):
        if missed := played.without_a_game.get(player):
            opponents[number] = 0
            if player not in played.byes_to_come:
                scores[number] = event.spread_of(missed)
        elif table := played.table_of(player):
            game = played.games[table - 1]
            side = game.players.index(player)
            opponents[number] = game.players[1 - side]
            if game.scores:
                scores[number] = game.scores[side]
    fields = {key: value for key, value in entry.fields.items() if key != "off"}
    fields |= {key: text for key, text in lists.items() if text or key in fields}
    if "penalty" in fields:
        fields["penalty"] = _write_penalties(event, player, fields["penalty"])
    if player in event.away:
        fields["off"] = str(event.spread_of(event.away[player]))
    head = f"{_safe_name(entry.name, player)} {entry.rating} {_write_slots(opponents)}"
    sections = (head, _write_slots(scores), *(f"{key} {fields[key]}" for key in sorted(fields)))
    return "; ".join(map(str.strip, sections)).rstrip() + "\n"


def _rewritten(division: Division, key: str) -> dict[int, Slots]:
    """Each player's `board` or `p12`; nothing if the file had none and there is nothing to say."""
    column_for = _boards if key == "board" else _starts
    given = [read_slots(entry.fields.get(key, "")) for entry in division.entries]
    columns = []
    for number, played in enumerate(division.event.rounds, 1):
        column = {player: own[number] for player, own in enumerate(given, 1) if number in own}
        columns.append(column_for(played, column))
    if not any(given) and not _is_needed(key, division.event):
        return {}
    return {
        player: {number: each[player] for number, each in enumerate(columns, 1) if player in each}
        for player in division.event.everyone
    }


def _is_needed(key: str, event: Event) -> bool:
    """Without `p12` nobody is known to start, and without `board` tables go by players' numbers."""
    if key == "p12":
        return any(game.start_known for played in event.rounds for game in played.games)
    orders = ([min(game.players) for game in played.contested] for played in event.rounds)
    return any(order != sorted(order) for order in orders)


def _boards(played: Round, given: _Column) -> _Column:
    boards = [{given[each] for each in game.players if each in given} for game in played.contested]
    shared = [board for each in boards if len(each) == 1 for board in each if board]
    if given and len(shared) == len(boards) and shared == sorted(shared):
        return given
    tables = enumerate(played.games, 1)
    seated = {player: table for table, game in tables for player in game.players}
    return dict.fromkeys(played.unpaired, 0) | seated


def _starts(played: Round, given: _Column) -> _Column:
    known = {
        player: start
        for game in played.contested
        if game.start_known
        for player, start in zip(game.players, (STARTS, REPLIES), strict=True)
    }
    if given and known.items() <= given.items():
        return given
    unknown = {player: START_UNKNOWN for game in played.contested for player in game.players}
    return dict.fromkeys(played.without_a_game, NO_START) | unknown | known


def _write_penalties(event: Event, player: int, written: str) -> str:
    """As written, but for one that went when its round was taken back."""
    counted = {number: each.penalties.get(player, 0) for number, each in enumerate(event.rounds, 1)}
    slots = read_slots(written)
    standing = {number: counted.get(number, 0) for number in slots}
    return written if standing == slots else _write_slots(standing)


def _write_slots(slots: Slots) -> str:
    return " ".join(str(slots.get(number, EMPTY)) for number in range(1, max(slots, default=0) + 1))


def _safe_name(name: str, player: int) -> str:
    """A number at its end would be read as the rating, and a `#` at its start as a comment."""
    words = name.replace(";", ",").lstrip("# \t").split() or [str(player)]
    while RATING.fullmatch(words[-1]):
        words[-2:] = ["_".join(["Player", *words][-2:])]
    return " ".join(words)
