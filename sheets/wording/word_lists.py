"""What became of a club's word list, in words."""

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.lexicon.text_list import TextList

_LONGEST_EXAMPLE = 24


def lines_read(found: TextList) -> str:
    """How many lines were read and how many left out, with the first of those."""
    read = ngettext("%(lines)s line was read", "%(lines)s lines were read", found.lines)
    read %= {"lines": f"{found.lines:,}"}
    if not found.left_out:
        return _("%(read)s, and none left out.") % {"read": read}
    examples = ", ".join(
        _("“%(text)s” on line %(line)s") % {"text": _shown(text), "line": f"{number:,}"}
        for number, text in found.examples
    )
    sentence = _("%(read)s, and %(count)s left out as not 2 to 15 tiles, such as %(examples)s.")
    return sentence % {"read": read, "count": f"{found.left_out:,}", "examples": examples}


def _shown(text: str) -> str:
    short = Truncator(text).chars(_LONGEST_EXAMPLE)
    return "".join(each if each.isprintable() else " " for each in short)
