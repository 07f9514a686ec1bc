"""What became of a club's word list, in words."""

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.lexicon.text_list import TextList
from sheets.wording.scores import grouped

_LONGEST_EXAMPLE = 24


def lines_read(found: TextList) -> str:
    """How many lines were read and how many left out, and what else was made of them."""
    sentences = [_counts(found)]
    if found.with_more:
        sentence = ngettext(
            "On %(count)s line, the text after the first word was skipped.",
            "On %(count)s lines, the text after the first word was skipped.",
            found.with_more,
        )
        sentences.append(sentence % {"count": grouped(found.with_more)})
    if found.stand_ins:
        pairs = ", ".join(f"{sign} = {_shown(face)}" for sign, face in found.stand_ins.items())
        sentences.append(_("It is read with %(pairs)s.") % {"pairs": pairs})
    return " ".join(sentences)


def _counts(found: TextList) -> str:
    if not found.left_out:
        sentence = ngettext(
            "%(lines)s line was read, and none left out.",
            "%(lines)s lines were read, and none left out.",
            found.lines,
        )
        return sentence % {"lines": grouped(found.lines)}
    examples = ", ".join(
        _("“%(text)s” on line %(line)s") % {"text": _shown(text), "line": grouped(number)}
        for number, text in found.examples
    )
    sentence = ngettext(
        "%(lines)s line was read, and %(count)s of them left out as not 2 to 15 tiles, "
        "such as %(examples)s.",
        "%(lines)s lines were read, and %(count)s of them left out as not 2 to 15 tiles, "
        "such as %(examples)s.",
        found.lines,
    )
    counts = {"lines": grouped(found.lines), "count": grouped(found.left_out)}
    return sentence % {**counts, "examples": examples}


def _shown(text: str) -> str:
    short = Truncator(text).chars(_LONGEST_EXAMPLE)
    return "".join(each if each.isprintable() else " " for each in short)
