"""Reading what the page posts, and refusing the rest plainly."""

import json
import re
from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.utils.translation import gettext as _
from django_htmx.middleware import HtmxDetails

from scoring.errors import ScoringError
from scoring.event.errors import EventError
from sheets.formats import limits
from sheets.formats.document import DocumentError
from sheets.live.parts import Tap
from sheets.state.folds import Folds
from sheets.state.game_state import GameState
from sheets.state.history import History
from sheets.state.view import Settings
from sheets.wording.event import explain_fault
from sheets.wording.refusals import RefusedError, explain

Posted = dict[str, Any]

REFUSAL_HEADER = "Scorekeeper-Refusal"
"""Marks a refusal as a view's own. A proxy, or Django itself, answers with the same statuses."""

_DEEPEST = 16
_STRINGS = re.compile(rb'"[^"]*"')
_NOT_BRACKETS = bytes(set(range(256)) - set(b'[]{}"'))
_SURROGATE = re.compile(rb"\\u[dD][89a-fA-F]")


class HtmxRequest(HttpRequest):
    """A request as django-htmx's middleware leaves it."""

    htmx: HtmxDetails


def takes_json(view: Callable[[Posted], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Give a view the posted JSON object, and answer its refusals with their sentence as text."""

    @wraps(view)
    def answer(request: HttpRequest) -> HttpResponse:
        if request.method != "POST":
            return HttpResponseNotAllowed(["POST"])
        try:
            response = view(json_object(request.body))
        except RequestDataTooBig:
            too_big = _("That is too much to send at once. What is stored is unchanged.")
            return refusal(too_big, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        except DocumentError as error:
            return refusal(str(error), HTTPStatus.UNPROCESSABLE_ENTITY)
        except (RefusedError, ScoringError) as error:
            return refusal(explain(error), HTTPStatus.BAD_REQUEST)
        except EventError as error:
            return refusal(explain_fault(error), HTTPStatus.BAD_REQUEST)
        response["Cache-Control"] = "no-store"
        return response

    return answer


def read_state(posted: Posted) -> GameState:
    """The state that a request describes. Only an unreadable sheet is an error."""
    sheet, settings = posted.get("sheet"), Settings.read(posted.get("settings"))
    return GameState(
        folds=GameState.untouched(settings).folds if sheet is None else Folds.read(sheet),
        draft=member(posted, "draft", {}),
        settings=settings,
        history=History.read(posted.get("history")),
        roster=member(posted, "roster", 0),
        notice=member(posted, "notice", ""),
    )


def read_taps(posted: Posted) -> list[Tap]:
    """The first of the taps that are waiting."""
    return [_read_tap(each) for each in member(posted, "taps", [])[: limits.TAPS_PER_REQUEST]]


def member(posted: Posted, name: str, default: Any) -> Any:
    """A member of the posted object, if it has the type of its default."""
    value = posted.get(name)
    return value if type(value) is type(default) else default


def _read_tap(data: Any) -> Tap:
    if not isinstance(data, dict):
        raise _malformed()
    fields = {name: text for name, text in member(data, "fields", {}).items() if type(text) is str}
    return Tap(member(data, "action", ""), member(data, "value", ""), fields)


def json_object(body: bytes) -> Posted:
    """The object in JSON text. Raises `RefusedError` for anything else."""
    if _nests_too_deeply(body):
        raise _malformed()
    try:
        data = json.loads(body.decode())
        if _SURROGATE.search(body):
            # Half of a surrogate pair is valid JSON, but could not be written into a reply.
            data = json.loads(json.dumps(data, ensure_ascii=False).encode(errors="replace"))
    except ValueError:
        raise _malformed() from None
    if not isinstance(data, dict):
        raise _malformed()
    return data


def _nests_too_deeply(body: bytes) -> bool:
    skeleton = body.replace(b"\\\\", b"").replace(b'\\"', b"").translate(None, _NOT_BRACKETS)
    brackets = _STRINGS.sub(b"", skeleton.replace(b'""', b""))
    brackets = brackets.replace(b"{", b"[").replace(b"}", b"]")
    for _level in range(_DEEPEST):
        brackets = brackets.replace(b"[]", b"")
    return bool(brackets)


def _malformed() -> RefusedError:
    return RefusedError(_("The request is not one that the Scorekeeper page sends."))


def refusal(sentence: str, status: HTTPStatus) -> HttpResponse:
    """A sentence as plain text, marked as a view's own refusal."""
    headers = {"Content-Type": "text/plain; charset=utf-8", REFUSAL_HEADER: "1"}
    return HttpResponse(sentence, status=status, headers=headers)
