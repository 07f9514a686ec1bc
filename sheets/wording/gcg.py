"""What is wrong with a GCG file, and what an export lacks, as whole sentences."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from scoring import limits
from scoring.gcg import Fault, Loss, Omission, Problem
from sheets.wording.refusals import explain
from sheets.wording.scores import grouped, signed

_LONGEST_SUBJECT = 40

_FAULTS = {
    Fault.TOO_LARGE: gettext_noop("The file is larger than 1 MB, which no game record is."),
    Fault.EMPTY: gettext_noop("The file is empty."),
    Fault.BINARY: gettext_noop("The file is not text, so it is not a GCG game record."),
    Fault.NOT_GCG: gettext_noop("This is not a GCG game record: it has no players and no moves."),
    Fault.VARIANT: gettext_noop(
        "This is a game of “%(subject)s”. Only the classic game on the 15×15 board can be opened."
    ),
    Fault.UNREADABLE: gettext_noop(
        "This line cannot be read. A move looks like “>P1: AEINRTU 8D TRAIN +12 12”."
    ),
    Fault.UNKNOWN_PLAYER: gettext_noop("“%(subject)s” is not one of this game’s players."),
    Fault.NOTHING_THERE: gettext_noop(
        "The word plays through %(subject)s, but no tile lies there."
    ),
    Fault.NOTHING_TO_WITHDRAW: gettext_noop(
        "A play is withdrawn here, but the move before is not a play by this player."
    ),
    Fault.AFTER_THE_END: gettext_noop("The game has already ended before this line."),
    Fault.POINTS_OUT_OF_RANGE: gettext_noop(
        "A score must be between -%(most_points)s and %(most_points)s."
    ),
    Fault.TOO_MANY_LINES: gettext_noop("A sheet holds at most %(most_lines)s lines."),
    Fault.UNKNOWN_TILE_SET: gettext_noop(
        "There is no edition for the tile set “%(subject)s”, so the closest fit is used."
    ),
    Fault.UNKNOWN_HEADER: gettext_noop(
        "The board is given as “%(subject)s”, which is not known here. It is read as the usual "
        "one, with lettered columns, so check the tiles."
    ),
    Fault.STRAY_TEXT: gettext_noop(
        "This text is skipped: it is not part of a note, and does not begin with “>” or “#”."
    ),
    Fault.GARBLED_NAME: gettext_noop(
        "This name is garbled, as when a file mixes two encodings. Correct it, or the file."
    ),
    Fault.MISSCORED: gettext_noop(
        "The play is recorded as %(recorded)d, but it scores %(computed)d on the board."
    ),
    Fault.WRONG_TOTAL: gettext_noop(
        "The running total is recorded as %(recorded)d, but it adds up to %(computed)d."
    ),
    Fault.WRONG_WITHDRAWAL: gettext_noop(
        "The withdrawal is recorded as %(recorded)+d, but taking the play back changes the "
        "running total by %(computed)+d."
    ),
    Fault.WRONG_ENDING: gettext_noop(
        "The tiles left are recorded as %(recorded)+d, but they come to %(computed)+d."
    ),
    Fault.SCORE_WITHOUT_PLAY: gettext_noop(
        "No tiles are played here, yet %(recorded)+d is recorded. It is kept as an adjustment."
    ),
}

_LOSSES = {
    Loss.POINTS_ONLY: gettext_noop(
        "GCG has no form for a move given only as points. It is written as a pass, and the "
        "file’s totals leave out its score of %(points)d."
    ),
    Loss.TYPED_WORDS: gettext_noop(
        "GCG has no form for words that are not on the board. The move is written as a pass, "
        "and the file’s totals leave out its score of %(points)d."
    ),
    Loss.NOT_A_WORD: gettext_noop(
        "These tiles make no unbroken word with the plays in the file. The move is written as "
        "a pass, and the file’s totals leave out its score of %(points)d."
    ),
    Loss.CANNOT_STAND: gettext_noop(
        "This move is written, but it cannot stand on the board that the file describes, so "
        "other programs may refuse it."
    ),
    Loss.UNCOUNTED_EXCHANGE: gettext_noop(
        "GCG needs the tiles of an exchange, or their number. It is written as a pass."
    ),
    Loss.UNKNOWN_WITHDRAWAL: gettext_noop(
        "GCG needs the squares of a word that was taken back. The turn is written as a pass."
    ),
    Loss.FREE_POINTS: gettext_noop(
        "Outside a turn, GCG has only time penalties and the bonus for a challenged play. The "
        "file’s totals leave out this %(signed)s."
    ),
    Loss.UNSCORED_TILES: gettext_noop("GCG has no form for unscored tiles. They are left out."),
    Loss.RACK_WITHOUT_TILES: gettext_noop(
        "GCG needs the tiles left at the end, not only their value. The file leaves out the "
        "points for such racks, and any gain for going out."
    ),
    Loss.FORFEIT: gettext_noop(
        "GCG has no form for a loss on time. Only the time penalty is written."
    ),
    Loss.HOUSE_RULES: gettext_noop(
        "GCG has no form for house rules. The file has your scores, but a program that works "
        "them out again will go by the book."
    ),
    Loss.OVERFULL_MOVE: gettext_noop(
        "GCG has no form for a move of more than seven tiles. It is written as a pass, and the "
        "file’s totals leave out its score of %(points)d."
    ),
    Loss.SWAPPED_BLANK: gettext_noop(
        "GCG has no form for swapping a blank. In the file it stays on the board, so other "
        "programs may score later words through it lower."
    ),
    Loss.CHANGE_AT_THE_TABLE: gettext_noop(
        "GCG has no form for a player who comes or goes, or for a new order of play. Each turn "
        "is written for its player."
    ),
    Loss.IMPOSSIBLE_EXCHANGE: gettext_noop(
        "The bag in the file does not allow this exchange. It is written as a pass."
    ),
    Loss.NEGATIVE_PLAY: gettext_noop(
        "GCG has no form for a play that loses points. The file has 0 in place of %(points)d."
    ),
    Loss.TOURNAMENT_ENDING: gettext_noop(
        "Quackle cannot take a rack off a score, so its totals will differ from yours: whoever "
        "went out gains twice the tiles left, and nobody loses theirs."
    ),
    Loss.OWN_RACKS: gettext_noop(
        "Quackle cannot read a rack taken off a score. The file’s totals are those before the "
        "racks were counted."
    ),
    Loss.SKIPPED_TURNS: gettext_noop(
        "Quackle gives the turns in one order, so the file has a pass for each player skipped."
    ),
}


def explain_problem(problem: Problem) -> str:
    """The sentence for a problem, without its line number, and what became of the rest."""
    if isinstance(problem.reason, Fault):
        # A file's control characters must not reach a terminal.
        subject = "".join(filter(str.isprintable, problem.subject))[:_LONGEST_SUBJECT]
        sentence = _(_FAULTS[problem.reason]) % {
            "subject": subject,
            "recorded": problem.recorded,
            "computed": problem.computed,
            "most_points": grouped(limits.POINTS),
            "most_lines": grouped(limits.LINES),
        }
    else:
        sentence = explain(problem.reason)
    if problem.stops and problem.line and problem.reason is not Fault.VARIANT:
        return _("%(problem)s The game is read up to this line.") % {"problem": sentence}
    return sentence


def explain_omission(omission: Omission) -> str:
    """The sentence for a line of the sheet that the file does not hold as it stands."""
    return _(_LOSSES[omission.reason]) % {
        "points": omission.points,
        "signed": signed(omission.points),
    }
