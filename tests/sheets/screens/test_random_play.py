"""Whatever is tapped, twice, undone or reloaded, the numbers stay right and play can go on."""

import os
import re
from collections import Counter
from copy import copy, deepcopy
from dataclasses import replace
from random import Random

import pytest

from scoring.duplicate.slips import unpacked
from scoring.lines import Place, Play, Score, Top
from scoring.moves import GridMove, TypedMove
from scoring.sheet import Kind
from sheets.formats.spelling import write_tile
from tests.support import classic
from tests.support.duplicate_games import club_night, duplicate
from tests.support.player import CLIENT, Player
from tests.support.published import published_tiles
from tests.support.published_games import published
from tests.support.recount import classic_totals, duplicate_totals
from tests.support.walk import chosen_tap
from tests.support.whole_games import whole_game

ENGLISH = whole_game("english").sheet
MOVES = [line.move.tiles for line in ENGLISH.lines if isinstance(line, Play)]
STARTS = {
    "home": classic(players=3),
    "endgame": replace(ENGLISH, lines=ENGLISH.lines[:-3]),
    "club": duplicate(("D8 across TRAIN", 10, 12), ("I7 down ASK", "C8 across S", 19)),
    "7 and 8": duplicate(("D8 across TRAINERS", 10, 12), formula="7-and-8"),
    "arbiter": club_night(3, rounds=7),
    "published": published(MOVES[:4]),
    "solo": duplicate(players=1),
}
STEPS = 80
# These lead away from the game.
LEAVING = {"clear", "start", "new-game", "games", "help", "print", "share-game", "export-gcg"}


def tap(action, value="", **fields):
    return {"action": action, "value": value, "fields": fields}


def drafting(player, chance):
    """The taps that enter a move, which random keys would seldom make."""
    word = chance.choice(["AX", "TRAIN", "QUIZ", "SO"])
    match chance.randrange(5):
        case 0:
            return [tap("points"), tap("type-points", str(chance.randrange(40)))]
        case 1:
            typed = tap("type-word", word, changed="word-0")
            return [tap("words"), typed, tap("mark-tile", chance.choice("dT."))]
        case 2:
            return [tap("board"), *[tap("erase")] * 8, tap("type", word)]
    board = recount(player.sheet)[1]
    tiles = next((move for move in MOVES if move[0].square not in board), MOVES[0])
    return [tap("draft-found", " ".join(f"{at.name}:{write_tile(tile)}" for at, tile in tiles))]


def ending(player, chance):
    answer = chance.choice(["nobody", "1", "2"])
    fields = {"rack-1": "E?", "rack-2": "4", "overtime-2": "1:01", "went_out": answer}
    edits = (tap("edit-end", text, changed=name) for name, text in fields.items())
    return [tap("end"), *(edits if player.sheet.setup.kind is Kind.CLASSIC else ()), tap("finish")]


def gesture(player, chance):
    flags, luck = player.state["flags"], chance.random()
    if luck < 0.3 and not flags["panel"] and flags["stage"] != "ended":
        commits = [each for each in ("add", "add", "set-top", "place") if player.offers(each)]
        taps = [*drafting(player, chance), tap(chance.choice(commits))]
    elif 0.85 < luck < 0.9 and flags["stage"] == "play":
        taps = ending(player, chance)
    elif luck > (0.6 if flags["stage"] == "ended" else 0.9):
        taps = [tap("undo")]
    elif luck < 0.6 and (main := player.all("#panel .primary[data-action]:not([data-value])")):
        taps = [tap(main[0].attrs["data-action"])]
    else:
        taps = [chosen_tap(player, chance)]
    taps = [each for each in taps if not LEAVING & {each["action"], each.get("value")}]
    return taps + taps[-1:] if chance.random() < 0.15 else taps


def recount(sheet):
    return (classic_totals if sheet.setup.kind is Kind.CLASSIC else duplicate_totals)(sheet)


def twin(player):
    other = copy(player)
    other.stored = deepcopy(player.stored)
    return other


def at_the_table(player):
    """Leave any panel, earlier turn or copying of the board, by the button that is offered."""
    if player.state["flags"]["panel"]:
        player.tap("close")
    for action in ("present", "laid"):
        if player.offers(action):
            player.tap(action)
    return player


def check_totals(player):
    totals = recount(player.sheet)[0]
    tops = [int(each) for each in player.texts("[data-tops-total]")]
    assert player.totals + tops == totals
    by_seat = list(enumerate(player.totals, 1))
    listed = CLIENT.post("/games/describe/", {"games": [player.stored]}, "application/json")
    assert sorted((p["seat"], p["total"]) for p in listed.json()["games"][0]["players"]) == by_seat
    printed = twin(player).tap("print").texts(".print-ranking li")
    assert sorted(tuple(map(int, each.split()[2:4])) for each in printed) == by_seat


def check_tracker(player):
    """Tiles that were typed and then put down count once, so those leave a range."""
    sheet = player.sheet
    tops = {line.round: line for line in sheet.lines if isinstance(line, Top)}
    moves = [line.move for line in sheet.lines if isinstance(line, Play)]
    moves += [line.move for line in tops.values()]
    grid = [placed for move in moves if isinstance(move, GridMove) for placed in move.tiles]
    lying = {*grid, *recount(sheet)[1].items()}
    down = Counter(t.on_rack for _, t in (*grid, *(p for p in lying if p[0] not in dict(grid))))
    typed = [m.words[0] for m in moves if isinstance(m, TypedMove)]
    most = down + Counter(each.tile.on_rack for word in typed for each in word if each.new)
    laid = any(isinstance(line, Place) for line in sheet.lines)
    least = down | (most - down) if laid else most
    left = dict(each.split() for each in player.texts("#tracker li"))
    unplayed, blanks = re.search(
        r"board: (\d+) .*blanks (\d+)", player.texts("#tracker")[0]
    ).groups()
    left["?"] = blanks
    assert (len(left), sum(map(int, left.values()))) == (27, int(unplayed))
    for face, shown in left.items():
        held = 2 if face == "?" else published_tiles("en")[face][0]
        assert max(0, held - most[face]) <= int(shown) <= max(0, held - least[face]), face


def scores_written(sheet):
    return sum(isinstance(line, Play | Score) for line in unpacked(sheet.lines))


def check_way_on(player):
    """Buttons that are on the screen lead to one more score, and to a rack where we draw them."""
    if player.sheet.end:
        assert player.offers("new-game")
        return
    if player.stored["draft"].get("drawing") and player.texts("#round-rack")[0].endswith("…"):
        in_use = player.all(".totals small")
        assert in_use or player.all('#latest :is([data-action="draw"], [data-action="show-round"])')
    if player.offers("choose") and not player.all(".totals [aria-current]"):
        assert player.offers("next-round")
        player.tap("choose", "1")
    before = player.sheet
    assert player.offers("add")
    player.post(tap("points"), tap("type-points", "7"), tap("add"))
    assert (player.notice, scores_written(player.sheet)) == ("", scores_written(before) + 1)
    assert player.tap("undo").sheet == before


@pytest.mark.parametrize("seed", range(int(os.environ.get("WALKS", "1"))))
@pytest.mark.parametrize("start", STARTS)
def test_random_play_keeps_every_number_right(start, seed):
    chance, player = Random(f"{start} {seed}"), Player(STARTS[start]).post()
    if start in ("solo", "published"):
        player.tap("draw", str(seed))
    sheets = [None]
    for _ in range(STEPS):
        player.post(*gesture(player, chance))
        reloading = chance.random() < 0.1
        if reloading:
            shown = player.totals, player.hook("move-total"), deepcopy(player.stored)
            assert (player.post().totals, player.hook("move-total"), player.stored) == shown
        if reloading or player.sheet != sheets[-1]:
            sheets.append(player.sheet)
            looking = at_the_table(twin(player))
            check_totals(looking)
            check_tracker(looking)
            check_way_on(looking)
    assert len(set(map(repr, sheets))) > 6
