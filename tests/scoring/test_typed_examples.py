import pytest

from scoring.editions import ENGLISH
from scoring.errors import IllegalError, Reason
from scoring.squares import Premium
from scoring.tiles import Tile
from scoring.typed import score_typed
from scoring.words import MarkedTile


def word(text):
    """A word and then its squares, as in "HOB ..d"; a hyphen is a tile played before."""
    return tuple(
        MarkedTile(Tile(face), new=False) if sign == "-" else MarkedTile(Tile(face), Premium(sign))
        for face, sign in zip(*text.split(), strict=True)
    )


@pytest.mark.parametrize(
    ("words", "points", "total"),
    [
        (["QUIRK D...t"], [56], 56),
        (["JOKERS D....D"], [68], 68),
        (["CONQUEST T.-d..-T"], [261], 261),
        (["THROBS .d...T", "STRAINER T-------"], [45, 24], 69),
        (["HOB ..d", "HI .-", "ON .-", "BE d-"], [11, 5, 2, 7], 25),
        (["PLAYERS ...D..."], [24], 74),
        (["HOB ..d", "HI --"], [11, 0], 11),
        (["TRAIN .....", "TO .-", "RE .-"], [5, 2, 2], 9),
    ],
)
def test_typed_words_score_word_by_word_with_the_bonus_last(words, points, total):
    score = score_typed([word(each) for each in words], ENGLISH)
    assert ([each.points for each in score.words], score.total) == (points, total)


def test_eight_new_tiles_are_refused():
    with pytest.raises(IllegalError) as refusal:
        score_typed([word("CONQUEST ........")], ENGLISH)
    assert (refusal.value.reason, refusal.value.subject) == (Reason.TOO_MANY_NEW_TILES, "8")
