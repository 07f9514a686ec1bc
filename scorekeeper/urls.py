"""The site's addresses: the app, what a phone downloads of it, and a health check."""

from django.http import HttpRequest, HttpResponse
from django.urls import path

from scorekeeper.offline.views import urlpatterns as offline
from sheets.urls import urlpatterns as app


def health(request: HttpRequest) -> HttpResponse:
    """Say that this process answers."""
    return HttpResponse("ok\n", content_type="text/plain", headers={"Cache-Control": "no-store"})


urlpatterns = [*app, *offline, path("health/", health)]
