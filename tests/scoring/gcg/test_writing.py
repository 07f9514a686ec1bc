from dataclasses import replace

import pytest

from scoring import gcg
from scoring.board import Placed
from scoring.classic import fold
from scoring.editions import EDITIONS
from scoring.gcg import Fault, Loss, Omission
from scoring.gcg.programs import Program
from scoring.lines import Adjust, Cause, End, Exchange, Leftover, Pass, Place, Play, Withdrawn
from scoring.moves import GridMove, TypedMove
from scoring.sheet import Sheet
from scoring.squares import CENTRE, Direction, find_square
from scoring.tiles import Tile
from scoring.words import MarkedTile
from tests.support import classic, grid_move

TRAIN = "D8 across TRAIN"
AX = Leftover(("A", "X"))


def events(sheet):
    return [line for line in gcg.write(sheet).text.splitlines() if line.startswith(">")]


def test_a_game_is_written_with_dots_racks_and_totals():
    sheet = classic(
        TRAIN,
        Pass(),
        Exchange(("Q", "?")),
        "G7 down bT",
        Adjust(2, 5, Cause.CHALLENGE),
        Withdrawn(grid_move("I8 across S")),
        End(1, (Leftover(), replace(AX, overtime=61))),
        rules="wespa",
    )
    assert gcg.write(sheet) == gcg.Export(
        "#character-encoding UTF-8\n"
        "#tile-distribution english\n"
        "#player1 P1 Player 1\n"
        "#player2 P2 Player 2\n"
        ">P1: TRAIN 8D TRAIN +12 12\n"
        ">P2: ?T - +0 0\n"
        ">P1: Q? -Q? +0 12\n"
        ">P2: ?T G7 b.T +3 3\n"
        ">P2: AX (challenge) +5 8\n"
        ">P1: S 8D .....S +6 18\n"
        ">P1: S -- -6 12\n"
        ">P1:  (AX) +18 30\n"
        ">P2: AX (time) -20 -12\n",
        (),
    )


def test_a_bonus_in_mid_game_always_has_a_rack():
    sheet = classic(TRAIN, Adjust(1, 5, Cause.CHALLENGE), Exchange(2))
    assert events(sheet)[1:] == [">P1: A (challenge) +5 17", ">P2: AA -2 +0 0"]


def test_a_recorded_rack_is_kept_unless_it_cannot_have_been_held():
    racks = (("A", "Z"), ("Z", "Z"))
    assert events(classic(*(Pass(rack=each) for each in racks))) == [
        ">P1: AZ - +0 0",
        ">P2: A - +0 0",
    ]


def test_the_starter_is_listed_first_under_their_own_seat():
    assert (
        "#player1 P2 Player 2\n#player2 P1 Player 1\n"
        in gcg.write(classic(first=2), Program.WOOGLES).text
    )


def test_an_agreed_score_survives_export_and_import():
    record = gcg.read(gcg.write(classic(Play(grid_move(TRAIN), agreed=10))).text)
    assert (record.sheet.lines[0].agreed, record.computed, record.totals) == (10, (12,), (10, 0))


@pytest.mark.parametrize("went_out", [1, None])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_home_ending_comes_back_as_it_was(players, went_out):
    others = (AX, Leftover(("?",), overtime=60), Leftover(("Q",)))[: players - 1]
    sheet = classic(TRAIN, End(went_out, (Leftover(), *others)), players=players, first=2)
    record = gcg.read(gcg.write(sheet).text)
    assert (record.sheet.end, record.sheet.setup.first, record.problems) == (sheet.end, 2, ())
    assert fold(record.sheet).totals == fold(sheet).totals


@pytest.mark.parametrize("edition", [e for e in EDITIONS.values() if e.standard_board], ids=repr)
def test_every_tile_of_every_edition_comes_back(edition):
    for face in edition.faces:
        tiles = [Tile(face, blank=True), *[Tile(face, blank=face in edition.blank_only)] * 2]
        placed = (Placed(CENTRE.step(Direction.ACROSS, at), tile) for at, tile in enumerate(tiles))
        move = GridMove(tuple(placed))
        record = gcg.read(gcg.write(classic(Play(move), edition=edition.id)).text)
        assert (record.sheet.setup.edition, record.sheet.lines[0].move) == (edition, move)
        assert record.problems == ()


@pytest.mark.parametrize(
    ("line", "reason", "points"),
    [
        (24, Loss.POINTS_ONLY, 24),
        (Play(TypedMove(((MarkedTile(Tile("Q")), MarkedTile(Tile("I"))),))), Loss.TYPED_WORDS, 11),
        (Play(grid_move("H8 across AT"), agreed=7), Loss.NOT_A_WORD, 7),
        (Play(grid_move("A1 across AT")), Loss.CANNOT_STAND, 0),
        (Exchange(), Loss.UNCOUNTED_EXCHANGE, 0),
        (Exchange(("Z", "Z")), Loss.IMPOSSIBLE_EXCHANGE, 0),
        (Withdrawn(), Loss.UNKNOWN_WITHDRAWAL, 0),
        (Adjust(2, -10), Loss.FREE_POINTS, -10),
        (Adjust(2, -5, Cause.CHALLENGE), Loss.FREE_POINTS, -5),
        (Adjust(2, 90, Cause.CARRIED_OVER), Loss.FREE_POINTS, 90),
        (Place((Placed(find_square("A1"), Tile("A")),)), Loss.UNSCORED_TILES, 0),
        (End(1, (Leftover(), Leftover(9))), Loss.RACK_WITHOUT_TILES, 0),
        (End(), Loss.RACK_WITHOUT_TILES, 0),
    ],
)
def test_a_line_without_a_form_is_reported_and_the_totals_still_add_up(line, reason, points):
    export = gcg.write(classic(TRAIN, line))
    record = gcg.read(export.text)
    assert export.omissions == (Omission(1, reason, points),)
    assert record.totals == (12, 0)
    assert not any(isinstance(each.reason, Fault) for each in record.problems)


def test_a_play_agreed_at_less_than_nothing_scores_nothing_in_the_file():
    sheet = classic(Play(grid_move(TRAIN), agreed=-3))
    assert gcg.write(sheet).omissions == (Omission(0, Loss.NEGATIVE_PLAY, -3),)
    assert events(sheet) == [">P1: TRAIN 8D TRAIN +0 0"]


def test_a_turn_written_as_a_pass_keeps_its_points_in_a_note():
    assert gcg.write(classic(24)).text.endswith(">P1: A - +0 0\n#note #points-only +24\n")


def test_a_play_through_unscored_tiles_is_not_written_with_dots_over_nothing():
    sheet = classic(Place(grid_move(TRAIN).tiles), "G7 down BT")
    reasons = [each.reason for each in gcg.write(sheet).omissions]
    assert (reasons, events(sheet)) == ([Loss.UNSCORED_TILES, Loss.NOT_A_WORD], [">P1: A - +0 0"])


def test_a_forfeit_is_reported_and_its_penalty_written():
    sheet = classic(TRAIN, End(1, (Leftover(), replace(AX, overtime=601))), rules="wespa")
    assert gcg.write(sheet).omissions == (Omission(1, Loss.FORFEIT),)
    assert events(sheet)[-1] == ">P2: AX (time) -100 -100"


def test_only_a_classic_sheet_can_be_written():
    with pytest.raises(ValueError, match="PRACTICE"):
        gcg.write(Sheet())
