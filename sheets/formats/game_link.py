"""A whole sheet, packed for the fragment of a link. docs/games.md describes the format."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from urllib.parse import unquote

from django.utils.translation import gettext as _

from scoring.sheet import Sheet
from sheets.formats import limits
from sheets.formats.document import read_sheet, write_sheet
from sheets.wording.refusals import RefusedError

_VERSION = 1
# Messengers take the full stop or bracket that follows a link for part of it.
_FRAGMENT = re.compile(r"game=([0-9]{1,9})\.([A-Za-z0-9_-]*)")
_SQUARE = re.compile(r"( ?)([A-O])([0-9]{1,2}):")
_SQUARE_OR_STEPS = re.compile(r"([A-O])([0-9]{1,2}):|>+|\|+")

# Part of version 1: a single changed byte would break every link that has been shared.
_DICTIONARY = (
    b'"duplicate"{"line":"draw","round":{"line":"top","round":{"line":"score","round":'
    b'{"line":"place","tiles":"{"words":["{"points":{"line":"adjust","seat":1,"points":5,'
    b'"cause":"challenge"},{"line":"withdrawn"},{"line":"exchange","tiles":"{"line":"pass"},'
    b'{"line":"end","went_out":1,"leftovers":[{},{"rack":""rules":"wespa",'
    b'{"version":1,"setup":{"kind":"classic","edition":"en","players":2,"first":1,"rules":"home",'
    b'"tie_break":false,"clock_minutes":0},"lines":[{"line":"play","move":{"grid":"H8:'
    b'"},"rack":""},{"line":"play","move":{"grid":""}},{"line":"play","move":{"grid":"'
)


def write_fragment(sheet: Sheet) -> str:
    """What follows the # of the sheet's link."""
    text = json.dumps(write_sheet(sheet), ensure_ascii=False, separators=(",", ":"))
    packer = zlib.compressobj(9, zdict=_DICTIONARY)
    packed = packer.compress(_with_steps(text).encode()) + packer.flush()
    return f"game={_VERSION}.{urlsafe_b64encode(packed).decode().rstrip('=')}"


def read_fragment(fragment: str) -> Sheet:
    """The sheet in a link. Raises `RefusedError`, saying what became of a link that has none."""
    found = _FRAGMENT.match("".join(unquote(fragment).split()))
    if not found:
        raise _cut_short()
    if int(found[1]) > _VERSION:
        raise RefusedError(_("This link was made by a newer version of Scorekeeper."))
    try:
        document = json.loads(_with_squares(_unpacked(found[2])))
    except (ValueError, RecursionError, zlib.error):
        raise RefusedError(_("This link is damaged. Ask for it to be sent again.")) from None
    return read_sheet(document)


def _unpacked(letters: str) -> str:
    whole_bytes = letters[:-1] if len(letters) % 4 == 1 else letters
    unpacker = zlib.decompressobj(zdict=_DICTIONARY)
    data = unpacker.decompress(urlsafe_b64decode(whole_bytes + "=="), limits.REQUEST_BYTES)
    if len(data) == limits.REQUEST_BYTES:
        raise RefusedError(_("This link holds more than any game can."))
    if not unpacker.eof:
        raise _cut_short()
    return data.decode()


def _cut_short() -> RefusedError:
    return RefusedError(_("This link has been cut short. Ask for the whole of it."))


def _with_steps(text: str) -> str:
    """Write `E8:A F8:T H8:E` as `E8:A>T>>E`, and steps down with `|`. Squares pack badly."""
    column = row = 0

    def step(found: re.Match[str]) -> str:
        nonlocal column, row
        across, down = ord(found[2]) - column, int(found[3]) - row
        column, row = column + across, row + down
        in_line = found[1] and min(across, down) == 0
        return (in_line and ">" * across + "|" * down) or found[0]

    return _SQUARE.sub(step, text)


def _with_squares(text: str) -> str:
    column = row = 0

    def square(found: re.Match[str]) -> str:
        nonlocal column, row
        if found[1]:
            column, row = ord(found[1]), int(found[2])
            return found[0]
        column, row = column + found[0].count(">"), row + found[0].count("|")
        return f" {chr(column)}{row}:"

    return _SQUARE_OR_STEPS.sub(square, text)
