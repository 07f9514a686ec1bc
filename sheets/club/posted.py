"""Reading the event that a club page posts, and refusing the rest plainly."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from scoring.event.errors import EventError
from scoring.event.rounds import Event
from sheets.formats.document import DocumentError
from sheets.formats.event_document import read_event
from sheets.live.posted import json_object, refusal
from sheets.wording.event import explain_fault
from sheets.wording.refusals import RefusedError

_View = Callable[[HttpRequest], HttpResponse]


def takes_form(view: _View) -> _View:
    """Let a view be posted to, and answer its refusals with their sentence as text."""

    @require_POST
    @never_cache
    @wraps(view)
    def answer(request: HttpRequest) -> HttpResponse:
        try:
            return view(request)
        except RequestDataTooBig:
            too_big = _("That is too much to send at once. The stored night is unchanged.")
            return refusal(too_big, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        except DocumentError as error:
            return refusal(str(error), HTTPStatus.UNPROCESSABLE_ENTITY)
        except EventError as error:
            return refusal(explain_fault(error), HTTPStatus.BAD_REQUEST)
        except RefusedError as error:
            return refusal(str(error), HTTPStatus.BAD_REQUEST)

    return answer


def takes_event(view: Callable[[HttpRequest, Event], HttpResponse]) -> _View:
    """As `takes_form`, for a view that is also given the event in the field `event`."""

    @takes_form
    @wraps(view)
    def answer(request: HttpRequest) -> HttpResponse:
        return view(request, read_event(json_object(request.POST.get("event", "").encode())))

    return answer
