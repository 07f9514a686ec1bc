import pytest

from tools.french_words import french_words
from tools.hunspell import read_entries

AFFIXES = """NEEDAFFIX ()
SFX S. Y 2
SFX S. 0 0/L' [^sxz] is:sg
SFX S. 0 s [^sxz] is:pl
SFX a0 Y 2
SFX a0 er ons [^g]er po:ipre
SFX a0 ger geons ger po:ipre
PFX L' Y 1
PFX L' 0 l' .
PFX Um Y 2
PFX Um 0 0/S. .
PFX Um 0 kilo/S.() .
"""


def words(*lines):
    listed = french_words(read_entries(AFFIXES, "\n".join(["1", *lines])))
    return listed - french_words([])


@pytest.mark.parametrize(
    ("line", "forms"),
    [
        ("arbre/S.() po:nom is:mas", "arbre arbres"),
        ("nager/a0() po:v1", "nageons"),
        ("watt/Um() po:nom", "watt watts kilowatt kilowatts"),
        ("catimini po:loc.adv", "catimini"),
    ],
)
def test_a_word_brings_the_forms_that_its_flags_allow(line, forms):
    assert words(line) == set(forms.split())


@pytest.mark.parametrize(
    "line",
    [
        "yd/||-- po:nom",
        "puisqu/-- po:mg po:cjsub po:err",
        "Lyon po:npr",
        "ADN po:nom",
        "italo po:pfx",
        "cf po:loc.verb",
        "œ po:nom",
        "pt/S.() po:nom",
    ],
)
def test_symbols_elisions_names_affixes_and_abbreviations_are_left_out(line):
    assert words(line) == set()


def test_a_word_stays_when_a_symbol_is_spelt_the_same():
    assert words("bar/||-- po:nom", "bar/S.() po:nom") == {"bar", "bars"}
