"""The site's addresses: the app, what a phone downloads of it, and a health check."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import include, path

from scorekeeper.offline import views as offline

_STATIC = settings.STATIC_URL.removeprefix("/")


def health(request: HttpRequest) -> HttpResponse:
    """Say that this process answers."""
    return HttpResponse("ok\n", content_type="text/plain", headers={"Cache-Control": "no-store"})


urlpatterns = [
    path("", include("sheets.urls")),
    path("offline/latest/", offline.latest, name="offline-latest"),
    path("offline/<slug:digest>/<str:name>", offline.engine_file, name="offline-file"),
    path(f"{_STATIC}offline/inventory.json", offline.files_of_release, name="offline-inventory"),
    path("service-worker.js", offline.service_worker, name="service-worker"),
    path("health/", health, name="health"),
]
