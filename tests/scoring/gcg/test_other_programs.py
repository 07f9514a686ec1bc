"""Exports against the rules of the programs that they are for."""

from dataclasses import replace
from functools import cache

import pytest

from scoring import gcg
from scoring.classic import fold
from scoring.gcg import Loss
from scoring.gcg.programs import Caveat, Program
from scoring.house_rules import HouseRules
from scoring.lines import Adjust, Cause, End, Exchange, Leftover, Order, Pass, Play
from tests.support import classic, grid_move, needs_games
from tests.support.gcg_readers import RefusedError, macondo, quackle, woogles
from tests.support.rackless_games import TWISTS, entered, real_games
from tests.support.whole_games import whole_game

READERS = {Program.WOOGLES: woogles, Program.QUACKLE: quackle}
TRAIN = "D8 across TRAIN"
forty_games = cache(lambda: real_games(40))


def ours(sheet):
    return {f"P{seat}": total for seat, total in fold(sheet).totals.items()}


def read_back(export):
    record = gcg.read(export.text)
    assert record.problems == ()
    totals = fold(record.sheet).totals
    return {name.replace("Player ", "P"): totals[at] for at, name in enumerate(record.names, 1)}


def shown(sheet, program):
    return READERS[program](gcg.write(sheet, program).text, sheet.setup.edition)


def own_game(rules="wespa", twist="as played"):
    return entered(whole_game("english").sheet, rules, 1, twist)


def check(sheet):
    """Our totals everywhere, except for the stated tournament ending of a home game."""
    edition, home = sheet.setup.edition, sheet.setup.rules.id == "home"
    tournament = ours(entered(sheet, "wespa", sheet.setup.first, "as played"))
    differs = tournament != ours(sheet)
    assert home or not differs
    full, short = gcg.write(sheet, Program.WOOGLES), gcg.write(sheet, Program.QUACKLE)
    assert macondo(full.text, edition) == read_back(full) == ours(sheet)
    assert quackle(short.text, edition) == read_back(short) == tournament
    assert full.caveats == (Caveat.RESCORED_ENDING,) * differs
    # A bonus for the last play sets that player's total to the file's.
    out = f"P{sheet.end.went_out}"
    reset = {out: ours(sheet)[out]} if "(challenge)" in full.text.splitlines()[-1] else {}
    assert woogles(full.text, edition) == tournament | reset
    as_passes = {Loss.IMPOSSIBLE_EXCHANGE, Loss.UNCOUNTED_EXCHANGE}
    losses = {each.reason for each in short.omissions} - as_passes
    assert (losses, short.caveats) == ({Loss.TOURNAMENT_ENDING} if differs else set(), ())


every_way = pytest.mark.parametrize(
    ("rules", "first", "twist"),
    [(r, first, twist) for r in ("home", "wespa") for first in (1, 2) for twist in TWISTS],
)


@needs_games
@every_way
def test_forty_real_games_without_racks_open_with_our_totals_or_a_warning(rules, first, twist):
    assert len(forty_games()) == 40
    for sheet in forty_games().values():
        check(entered(sheet, rules, first, twist))


@every_way
def test_our_own_game_without_racks_opens_with_our_totals_or_a_warning(rules, first, twist):
    check(entered(whole_game("english").sheet, rules, first, twist))


def test_one_file_suits_both_for_a_plain_tournament_game():
    assert gcg.write(own_game(), Program.WOOGLES) == gcg.write(own_game(), Program.QUACKLE)


def test_a_leftover_given_as_its_value_is_read_off_the_board():
    sheet = own_game()
    values = tuple(Leftover(sheet.setup.edition.rack_value(e.rack)) for e in sheet.end.leftovers)
    by_value = sheet.reopened.with_lines(replace(sheet.end, leftovers=values))
    assert shown(by_value, Program.WOOGLES) == ours(sheet)


@pytest.mark.parametrize("program", Program)
def test_a_game_that_stops_at_any_turn_opens_with_our_totals(program):
    sheet = own_game(twist="late passes")
    last_play = max(at for at, line in enumerate(sheet.lines) if isinstance(line, Play))
    for count in range(last_play + 1):
        part = replace(sheet, lines=sheet.lines[:count])
        assert (shown(part, program), gcg.write(part, program).caveats) == (ours(part), ())


@pytest.mark.parametrize("program", Program)
def test_a_pass_after_the_last_tile_is_left_out(program):
    sheet = own_game()
    assert shown(sheet.reopened.with_lines(Pass(), sheet.end), program) == ours(sheet)


@pytest.mark.parametrize("cause", [Cause.HEAD_START, Cause.CHALLENGE])
@pytest.mark.parametrize("program", Program)
def test_a_handicap_is_a_stated_loss_and_never_a_challenge(program, cause):
    sheet = classic(Adjust(2, 50, cause), TRAIN)
    assert gcg.write(sheet, program).omissions == (gcg.Omission(0, Loss.FREE_POINTS, 50),)
    assert shown(sheet, program) == {"P1": 12, "P2": 0}


@pytest.mark.parametrize(
    ("program", "sheet"),
    [
        (Program.QUACKLE, classic(TRAIN, Pass(), Adjust(1, 5, Cause.CHALLENGE))),
        (Program.QUACKLE, classic(Play(grid_move(TRAIN), 9), Adjust(1, 5, Cause.CHALLENGE))),
        (Program.QUACKLE, classic(TRAIN, Order((1, 3, 2), 3), "G7 down BT", players=3)),
        (Program.WOOGLES, classic(Adjust(1, -20, Cause.TIME), TRAIN, Pass())),
        (Program.WOOGLES, classic("D8 across trAIN", Pass(), Exchange(3))),
    ],
)
def test_a_line_that_a_program_would_misread_is_written_safely(program, sheet):
    assert (shown(sheet, program), gcg.write(sheet, program).caveats) == (ours(sheet), ())


def test_an_exchange_is_spelt_out_where_its_count_is_not_that_of_its_bytes():
    sheet = classic(Exchange(2, rack=("Ą", "Ż", "A")), edition="pl")
    assert gcg.write(sheet, Program.WOOGLES).text.endswith(">P1: ĄŻA -ĄŻ +0 0\n")
    assert gcg.write(sheet).text.endswith(">P1: ĄŻA -2 +0 0\n")


LEFT = (Leftover(("Q",)), Leftover(("X",)))


@pytest.mark.parametrize(
    ("program", "sheet", "caveat"),
    [
        (Program.WOOGLES, classic(TRAIN, players=3), Caveat.PLAYERS),
        (Program.WOOGLES, classic("H8 across ZZ"), Caveat.IMPOSSIBLE_TILES),
        (Program.WOOGLES, classic(Play(grid_move(TRAIN), 9)), Caveat.RESCORED_PLAY),
        (Program.WOOGLES, classic(TRAIN, End(1, (Leftover(), LEFT[1]))), Caveat.TILES_UNACCOUNTED),
        (Program.WOOGLES, classic(TRAIN, End(None, LEFT)), Caveat.NOBODY_OUT),
        (Program.WOOGLES, classic(TRAIN, *[Pass()] * 6), Caveat.ENDS_BY_ITSELF),
        (Program.QUACKLE, classic(TRAIN, *[Pass()] * 6), Caveat.ENDS_BY_ITSELF),
        (Program.QUACKLE, classic(TRAIN, Adjust(1, -10, Cause.TIME)), Caveat.TIME_IGNORED),
    ],
)
def test_a_file_that_a_program_gets_wrong_has_its_warning(program, sheet, caveat):
    assert gcg.write(sheet, program).caveats == (caveat,)
    try:
        totals = shown(sheet, program)
    except RefusedError:
        return
    assert totals != ours(sheet)


@pytest.mark.parametrize(
    ("edition", "in_woogles", "in_quackle"),
    [
        ("de", (), (Caveat.TILE_SET,)),
        ("sv", (Caveat.TILE_SET,), (Caveat.ALPHABET,)),
        ("it", (Caveat.TILE_SET,), (Caveat.TILE_SET,)),
    ],
)
def test_a_program_that_lacks_the_tile_set_is_named(edition, in_woogles, in_quackle):
    sheet = classic(TRAIN, edition=edition)
    assert [gcg.write(sheet, each).caveats for each in Program] == [in_woogles, in_quackle]


@pytest.mark.parametrize(
    ("reader", "events"),
    [
        (macondo, ">P1: A (challenge) +5 5"),
        (macondo, ">P1: ?? 8H at +0 0\n>P2: ? - +0 0"),
        (macondo, ">P1: A - +0 -10"),
        (quackle, ">P1: AT 8H AT +4 4\n>P2: Q (Q) -10 -10"),
        (quackle, ">P1: AT 8H AT +4 4\n>P1:  (challenge) +5 9"),
    ],
)
def test_the_strict_check_refuses_what_the_programs_do(reader, events):
    with pytest.raises(RefusedError):
        reader(gcg.write(classic()).text + events, classic().setup.edition)


@pytest.mark.parametrize(
    ("program", "caveat"),
    [(Program.QUACKLE, Caveat.ENDS_BY_ITSELF), (Program.WOOGLES, Caveat.RESCORED_ENDING)],
)
def test_leftovers_that_the_table_does_not_count_get_a_warning(program, caveat):
    sheet = own_game("home")
    sheet = replace(sheet, setup=replace(sheet.setup, house=HouseRules(count_leftovers=False)))
    assert caveat in gcg.write(sheet, program).caveats


def test_quackle_gets_no_time_penalty_before_a_turn():
    export = gcg.write(classic(Adjust(2, -10, Cause.TIME)), Program.QUACKLE)
    assert ("(time)" in export.text, export.caveats) == (False, (Caveat.TIME_IGNORED,))
