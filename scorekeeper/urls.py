"""The site's addresses: the app, and a health check for whatever stands in front of it."""

from django.http import HttpRequest, HttpResponse
from django.urls import path

from sheets.urls import urlpatterns as app


def health(request: HttpRequest) -> HttpResponse:
    """Say that this process answers."""
    return HttpResponse("ok\n", content_type="text/plain", headers={"Cache-Control": "no-store"})


urlpatterns = [*app, path("health/", health)]
