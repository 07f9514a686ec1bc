import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scoring import gcg
from scoring.classic import fold
from scoring.editions import EDITIONS
from scoring.errors import Reason
from scoring.gcg import Fault
from scoring.lines import Adjust, Cause, End, Exchange, Leftover, Pass, Withdrawn
from scoring.moves import tiles_played
from scoring.rules import HOME, WESPA

PLAYERS = "#player1 N North Side\n#player2 S South\n"
HORN = ">N: HNOR 8F HORN +14 14"
FARM = ">S: AFM H6 FA.M +9 9"
GERMAN = "#character-encoding UTF-8\n#player1 Süd Süd\n#player2 N N\n>Süd: BRÄ 8G BÄR +20 20\n"


def game(*events, header=PLAYERS, edition="en"):
    return gcg.read(header + "\n".join(events), EDITIONS.get(edition))


def flagged(record):
    return [(each.line, getattr(each.reason, "reason", each.reason)) for each in record.problems]


def totals(record):
    return tuple(fold(record.sheet).totals.values())


def test_a_game_gives_its_names_scores_totals_and_racks():
    record = game(
        HORN,
        FARM,
        ">N: AEPST 10F PASTE +25 39",
        ">N: IT (challenge) +5 44",
        ">S: BO 9H .OB +16 25",
        ">N: ITZ 11E ZIT +30 74",
        ">N: ITZ -- -30 44",
        ">S: EQ - +0 25",
        ">N: ?IT 11E bIT +10 54",
    )
    assert (record.names, record.problems) == (("North Side", "South"), ())
    assert record.computed == (14, 9, 25, 16, 30, 10)
    assert record.totals == totals(record) == (54, 25)
    assert record.sheet.lines[3] == Adjust(1, 5, Cause.CHALLENGE, ("I", "T"))
    assert isinstance(record.sheet.lines[5], Withdrawn)
    assert record.sheet.lines[6] == Pass(rack=("E", "Q"))


@pytest.mark.parametrize("ends", ["\n", "\r\n", "\r", "  \n\n\t "])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "latin-1", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("pragma", ["UTF-8", "ISO-8859-1"])
def test_encodings_line_ends_and_padding_change_nothing(pragma, encoding, ends):
    record = gcg.read_bytes(GERMAN.replace("UTF-8", pragma).replace("\n", ends).encode(encoding))
    assert record == gcg.read(GERMAN)
    assert (record.names, record.computed, record.problems) == (("Süd", "N"), (20,), ())


@pytest.mark.parametrize("note", [b"#note caf\xe9 \x81\0 ", b"#note caf\xe9"])
def test_tiles_that_a_note_in_another_encoding_spoils_are_flagged(note):
    record = gcg.read_bytes(GERMAN.encode() + note)
    assert (record.computed, set(flagged(record))) == (
        (),
        {(2, Fault.GARBLED_NAME), (4, Reason.NO_SUCH_LETTER)},
    )


def test_an_old_windows_file_is_read_in_the_code_page_of_the_edition_asked_for():
    text, polish = "#player1 Ł Łucja\n#player2 N N\n>Ł: ŻÓŁW 8H ŻÓŁW +28 28\n", EDITIONS["pl"]
    record = gcg.read_bytes(text.encode("cp1250"), polish)
    assert (record.names, record.computed, record.problems) == (("Łucja", "N"), (28,), ())


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b"", Fault.EMPTY),
        (codecs.BOM_UTF8 + b" \r\n", Fault.EMPTY),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", Fault.BINARY),
        (b"milk\neggs\n", Fault.NOT_GCG),
        (b" " * (gcg.MAX_BYTES + 1), Fault.TOO_LARGE),
        (b"#board-layout SuperCrosswordGame\n#player1 N N", Fault.VARIANT),
        (b"#tile-distribution english_super\n#player1 N N", Fault.VARIANT),
        (b"#game-type wordsmog\n#player1 N N", Fault.VARIANT),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_what_is_no_classic_game_opens_nothing_and_says_why(data, fault):
    record = gcg.read_bytes(data)
    assert (record.sheet, [each.reason for each in record.problems]) == (None, [fault])


@pytest.mark.parametrize(
    "spelling",
    [
        ">S: AFM H6 FARM +9 9",
        ">S: AFM H6 FArM +9 9",
        ">S: AFM h6 FA(R)M +9 9",
        ">S:\tAFM   H6  FA.M  +9   9  ADO, LIS",
        ">S: AFM H6 FA.M +9 9 2 minutes",
        ">S: AFM H6 FA.M +9",
        ">S: H6 FA.M +9 9",
        f">S: {'A' * 31} H6 FA.M +9 9",
        "#note one\nand (more) 8D\n#style x\n#- y\n#incomplete\n>S: AFM H6 FA.M +9 9\n#rack1 AB",
    ],
)
def test_every_spelling_of_a_play_gives_the_same_move(spelling):
    record = game(HORN, spelling)
    assert record.sheet.lines[1].move == game(HORN, FARM).sheet.lines[1].move
    assert sorted(record.sheet.lines[1].rack) == ["A", "F", "M"]
    assert (record.totals, record.problems) == ((14, 9), ())


@pytest.mark.parametrize(
    ("event", "line"),
    [
        (">N: QV? -Q? +0 0", Exchange(("Q", "?"), rack=("Q", "V", "?"))),
        (">N: QV -2 +0 0", Exchange(2, rack=("Q", "V"))),
        (">N: QV -Q", Exchange(("Q",), rack=("Q", "V"))),
        (">N: QV -  +0 0", Pass(rack=("Q", "V"))),
        (">N: ABCDEFGH - +0 0", Pass(rack=tuple("ABCDEFGH"))),
        (">N: UNKNOWN (challenge) +10 10", Adjust(1, 10, Cause.CHALLENGE)),
        (">N:  (time) +-10 -10", Adjust(1, -10, Cause.TIME)),
    ],
)
def test_events_without_a_word_are_read(event, line):
    assert (game(event).sheet.lines, game(event).problems) == ((line,), ())


def test_a_recorded_score_is_kept_and_flagged():
    record = game(">N: HNOR 8F HORN +10 10")
    assert record.problems == (gcg.Problem(3, Fault.MISSCORED, recorded=10, computed=14),)
    assert (record.sheet.lines[0].agreed, record.computed, totals(record)) == (10, (14,), (10, 0))


@pytest.mark.parametrize("later", [14, 24])
def test_a_slip_in_a_total_is_flagged_once(later):
    record = game(">N: HNOR 8F HORN +14 24", FARM, f">N: A - +0 {later}")
    assert flagged(record) == [(3, Fault.WRONG_TOTAL)]


def test_a_withdrawal_takes_back_the_plays_own_score():
    record = game(HORN, ">N: HNOR -- +0 0")
    assert (flagged(record), totals(record)) == ([(4, Fault.WRONG_WITHDRAWAL)], (0, 0))


def test_points_for_a_pass_are_kept_and_flagged():
    record = game(">N: A - +5 5")
    assert (flagged(record), totals(record)) == ([(3, Fault.SCORE_WITHOUT_PLAY)], (5, 0))


def test_a_play_that_cannot_stand_is_kept_and_named():
    record = game(HORN, ">S: AT 1A AT +6 6", ">N: A - +0 14")
    assert (flagged(record), totals(record)) == ([(4, Reason.TOUCHES_NOTHING)], (14, 6))


def test_stray_text_and_a_bad_rack_are_flagged_and_reading_goes_on():
    record = game("N: lost its mark", ">N: HN0R 8F HORN +14 14", FARM)
    assert flagged(record) == [(3, Fault.STRAY_TEXT), (4, Reason.NO_SUCH_LETTER)]
    assert record.totals == (14, 9)


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        (">S (LN) +4 4", Fault.UNREADABLE),
        (">S: AFM @-64 - +NEASNGI", Fault.UNREADABLE),
        (">S: AFM H6 FA.M", Fault.UNREADABLE),
        (">W: AFM H6 FA.M +9 9", Fault.UNKNOWN_PLAYER),
        (">S: AFM A1 FA.M +9 9", Fault.NOTHING_THERE),
        (">S: AFM -- -14 -14", Fault.NOTHING_TO_WITHDRAW),
        (">S: AFM H6 FA.M +10000 10000", Fault.POINTS_OUT_OF_RANGE),
        (">S: AFM H6 FOAM +9 9", Reason.SQUARE_TAKEN),
        (">S: AFM 8N FARM +9 9", Reason.OFF_THE_BOARD),
        (">S: AFM 16A FARM +9 9", Reason.NO_SUCH_SQUARE),
        (">S: AFM H6 FЖ.M +9 9", Reason.NO_SUCH_LETTER),
        (">S: AFM 8F HORN +9 9", Reason.NO_TILES),
        (">S: AFM 9A ABSOLUTE +9 9", Reason.TOO_MANY_TILES),
        (">S: AFM -8 +0 0", Reason.TOO_MANY_TILES),
    ],
)
def test_a_damaged_file_opens_up_to_the_line_that_is_named(bad, reason):
    record = game(HORN, bad, FARM, ">broken")
    assert (flagged(record), record.problems[0].stops) == ([(4, reason)], True)
    assert record.sheet == game(HORN).sheet


def test_a_sheet_is_cut_off_at_two_thousand_lines():
    record = game(*[">N: A - +0 0"] * 2000, ">N: A (A) -1 -1")
    assert (len(record.sheet.lines), flagged(record)) == (2000, [(2003, Fault.TOO_MANY_LINES)])


def test_only_turns_out_of_order_name_their_seat():
    sheet = game(">S: A - +0 0", ">N: A - +0 0", ">N: A - +0 0", ">S: A - +0 0").sheet
    assert (sheet.setup.first, [line.seat for line in sheet.lines]) == (2, [None, None, 1, None])


def test_without_pragmas_players_are_seated_as_they_appear():
    record = game(*(f">{nick}: A - +0 0" for nick in ["(7)", "É", "a:b", "4", "fifth"]), header="")
    assert (record.names, record.sheet.setup.rules) == (("(7)", "É", "a:b", "4"), HOME)
    assert flagged(record) == [(5, Fault.UNKNOWN_PLAYER)]


def test_players_who_share_a_nick_take_turns():
    events = [HORN, ">N: A (challenge) +5 19", FARM, ">N: A (A) -1 18", ">S: Q (Q) -10 -1"]
    header = "#player1 N North\n#player2 N South\n"
    record = game(*(each.replace(">S", ">N") for each in events), header=header)
    assert (record.sheet, record.problems) == (game(*events).sheet, ())


@pytest.mark.parametrize(
    ("ending", "rules", "final"),
    [
        ([">N:  (AX) +18 32"], WESPA, (32, 9)),
        ([">N:  (AX) +9 23", ">S: AX (AX) -9 0"], HOME, (23, 0)),
        ([">N: Q (Q) +-10 4", ">S: ? (?) +0 9"], WESPA, (4, 9)),
        ([">S: AX (XA) -9 0"], WESPA, (14, 0)),
        ([">N:  (AX) +18 32", ">S: AX (time) -15 -6"], WESPA, (32, -6)),
    ],
)
def test_each_style_of_ending_comes_to_the_recorded_totals(ending, rules, final):
    record = game(HORN, FARM, *ending)
    assert (record.sheet.setup.rules, totals(record), record.problems) == (rules, final, ())
    assert [each.agreed for each in record.sheet.end.leftovers] == [None, None]


def test_a_time_penalty_after_the_end_is_overtime():
    end = game(HORN, ">N:  (X) +16 30", ">S: X (time) -20 -20").sheet.end
    assert end == End(1, (Leftover(), Leftover(("X",), overtime=120)))


def test_a_wrong_ending_is_kept_and_flagged():
    record = game(HORN, ">N:  (AX) +20 34")
    assert record.problems == (gcg.Problem(4, Fault.WRONG_ENDING, recorded=20, computed=18),)
    assert totals(record) == (34, 0)


def test_three_players_may_end_with_only_a_doubled_going_out_line():
    record = game(HORN, ">N:  (AEIOUAEIQ) +36 50", header=PLAYERS + "#player3 W West\n")
    assert (totals(record), record.problems) == ((50, 0, 0), ())


def test_no_turn_follows_the_end():
    assert flagged(game(HORN, ">N:  (A) +2 16", FARM)) == [(5, Fault.AFTER_THE_END)]


@pytest.mark.parametrize(
    ("pragmas", "given_id", "found", "guessed"),
    [
        ("#lexicon FRA24\n", None, "fr", False),
        ("#lexicon CSW24\n#tile-distribution Slovene\n", None, "sl", False),
        ("#tile-distribution french\n", "nl", "nl", False),
        ("#lexicon homemade\n", None, "en", True),
        ("", None, "en", True),
    ],
)
def test_the_edition_is_the_callers_or_the_files_or_a_guess(pragmas, given_id, found, guessed):
    record = game(HORN, header=pragmas + PLAYERS, edition=given_id)
    assert (record.sheet.setup.edition.id, record.edition_guessed) == (found, guessed)


def test_the_guess_is_the_edition_in_which_the_scores_fit():
    assert game(">N: KIWY 8H KIWY +62 62", edition=None).sheet.setup.edition.id == "fr"


def test_an_unknown_tile_set_is_flagged_until_an_edition_is_given():
    header = "#tile-distribution klingon\n" + PLAYERS
    assert flagged(game(HORN, header=header, edition=None)) == [(1, Fault.UNKNOWN_TILE_SET)]
    assert flagged(game(HORN, header=header)) == []


@pytest.mark.parametrize(
    ("edition", "word", "rack"),
    [
        ("es", "[CH]E", "CH E"),
        ("es", "CHE", "CH E"),
        ("es", "[ch]ELL", "? E L L"),
        ("ca", "AL·LAny", "A L·L A ?"),
        ("ca", "[QU]ENY", "QU E NY"),
        ("pl", "ŻÓłW", "Ż Ó ? W"),
    ],
)
def test_a_tile_of_several_letters_takes_one_square(edition, word, rack):
    (play,) = game(f">N: 8H {word} +0", edition=edition).sheet.lines
    assert [tile.on_rack for tile in tiles_played(play.move)] == rack.split()


def choice(text):
    return st.sampled_from(text.split("|"))


EVENTS = st.tuples(
    choice(">N:|>S:|>N:|>S:|>W:"),
    choice("|AB?|Ñ|[CH]Q|UNKNOWN|AAAAAAAAA|AX"),
    choice(
        "8F HORN|H6 FA.M|8H at|1A É|8O AB|H7 (A|9G ß|-|--|-3|-٣|-AB|-²|(AX)|(?)|(AAAAAAAAQ)|(K)"
        "|(challenge)|(time)|0A A|8H [|8H []]"
    ),
    choice("+0|+14|-14|+-10|-9999|+9999|+18 18|-9 x"),
).map(" ".join)
PRAGMAS = choice("#player1 N|#player2 N x|#player4 S|#|#tile [|#lexicon RD29|#tile-distribution it")
FILES = st.lists(st.one_of(EVENTS, EVENTS, EVENTS, PRAGMAS, st.text(max_size=9)), max_size=12)


@settings(max_examples=300)
@given(FILES, st.sampled_from([None, *EDITIONS.values()]))
def test_any_text_gives_a_problem_or_a_sheet_that_can_be_stored_and_written(lines, edition):
    record = gcg.read("\n".join(lines), edition)
    if record.sheet is None:
        assert len(record.problems) == 1
        return
    assert not any(isinstance(line, End) for line in record.sheet.lines[:-1])
    for entry in fold(record.sheet).entries:
        assert abs(entry.points) <= 9999
        assert set(entry.line.rack) <= set(record.sheet.setup.edition.full_set)
    if not record.problems:
        assert totals(record) == record.totals
    again = gcg.read(gcg.write(record.sheet).text)
    assert not any(each.stops or each.reason is Fault.WRONG_TOTAL for each in again.problems)


@settings(max_examples=300)
@given(st.integers(0, 120), st.integers(0, 9), st.binary(max_size=9), choice("utf-8|utf-16"))
def test_any_damage_to_the_bytes_gives_a_sheet_or_a_problem(at, cut, noise, encoding):
    data = GERMAN.encode(encoding)
    record = gcg.read_bytes(data[:at] + noise + data[at + cut :])
    assert record.sheet or record.problems


@pytest.mark.parametrize("ending", [b"#note caf\xe9", "#note é".encode()[:-1]])
def test_a_name_that_another_encoding_garbles_is_flagged(ending):
    game = "#player1 a North\n#player2 b Süd\n>a: AINRT 8D TRAIN +12 12\n".encode()
    assert gcg.read_bytes(game).problems == ()
    assert gcg.read_bytes(game + ending).problems == (gcg.Problem(2, gcg.Fault.GARBLED_NAME),)
