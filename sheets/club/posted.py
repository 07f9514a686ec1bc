"""Reading the event that a club page posts, and refusing the rest plainly."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from scoring.event.rounds import Event
from sheets.formats.document import DocumentError
from sheets.formats.event_document import read_event
from sheets.live.posted import json_object, refusal
from sheets.wording.refusals import RefusedError


def takes_event(
    view: Callable[[HttpRequest, Event], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Give a view the event in the form's `event` field, and answer refusals as text."""

    @require_POST
    @never_cache
    @wraps(view)
    def answer(request: HttpRequest) -> HttpResponse:
        try:
            return view(request, read_event(json_object(request.POST.get("event", "").encode())))
        except RequestDataTooBig:
            too_big = _("That is too much to send at once. The stored night is unchanged.")
            return refusal(too_big, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        except DocumentError as error:
            return refusal(str(error), HTTPStatus.UNPROCESSABLE_ENTITY)
        except RefusedError as error:
            return refusal(str(error), HTTPStatus.BAD_REQUEST)

    return answer
