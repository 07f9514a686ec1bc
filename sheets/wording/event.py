"""An event's refusals, as whole sentences."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from scoring.event.errors import EventError, Fault
from scoring.event.rounds import BYE_SPREADS, MOST_ROUNDS, PLAYERS
from scoring.limits import POINTS

_LONGEST_SUBJECT = 40

_SENTENCES = {
    Fault.PLAYER_COUNT: gettext_noop(
        "An event needs from 2 to %(most_players)s players, not %(subject)s."
    ),
    Fault.TOO_MANY_ROUNDS: gettext_noop("An event has at most %(most_rounds)s rounds."),
    Fault.NO_SUCH_PLAYER: gettext_noop("There is no player %(subject)s."),
    Fault.NO_SUCH_ROUND: gettext_noop("Round %(round)s has not been paired."),
    Fault.NO_SUCH_TABLE: gettext_noop("Round %(round)s has no table %(subject)s."),
    Fault.PLACED_TWICE: gettext_noop("A player cannot have two places in round %(round)s."),
    Fault.POINTS_OUT_OF_RANGE: gettext_noop(
        "%(subject)s is not between -%(most_points)s and %(most_points)s."
    ),
    Fault.BYE_SPREAD_OUT_OF_RANGE: gettext_noop(
        "The spread of a bye must be from 0 to %(most_spread)s."
    ),
    Fault.TOO_FEW_PRESENT: gettext_noop("A round needs two players who have not left."),
    Fault.ALREADY_PLAYED: gettext_noop(
        "Table %(subject)s already has its result. Clear that before changing its players."
    ),
    Fault.TOO_LARGE: gettext_noop("The file is larger than 1 MB, which no tsh file is."),
    Fault.NOT_TEXT: gettext_noop("The file is not text, so it is not a tsh file."),
    Fault.SEVERAL_DIVISIONS: gettext_noop(
        "This is an archive of several files. Save one division as a file of its own."
    ),
    Fault.NOT_A_PLAYER_LINE: gettext_noop(
        "This is not a player’s line. One has a name, a rating, opponents and scores, as in "
        "“North 1500 2 3; 412 388”."
    ),
    Fault.NOT_A_NUMBER: gettext_noop("“%(subject)s” is not a whole number."),
    Fault.PLAYS_THEMSELVES: gettext_noop("In round %(round)s this player is their own opponent."),
    Fault.NOT_MUTUAL: gettext_noop(
        "In round %(round)s the opponent is player %(subject)s, whose line does not say so."
    ),
    Fault.SCORE_WITHOUT_OPPONENT: gettext_noop(
        "Round %(round)s has a score but no opponent. Look for a missing rating, or a slip among "
        "the opponents."
    ),
    Fault.ONE_SCORE_ONLY: gettext_noop(
        "The score of round %(round)s is missing, though the opponent, player %(subject)s, has one."
    ),
}


def explain_fault(error: EventError) -> str:
    """The sentence for a refusal, without its line."""
    return _(_SENTENCES[error.fault]) % {
        "subject": error.subject[:_LONGEST_SUBJECT],
        "round": error.round,
        "most_players": PLAYERS[-1],
        "most_rounds": MOST_ROUNDS,
        "most_points": POINTS,
        "most_spread": BYE_SPREADS[-1],
    }
