"""Word lists, held so that tens of thousands of words are sifted at once."""

from scoring.lexicon.text_list import read_lexicon
from scoring.lexicon.word_list import BUNDLED, Lexicon, bundled_lexicon, pack, unpack

__all__ = ["BUNDLED", "Lexicon", "bundled_lexicon", "pack", "read_lexicon", "unpack"]
