"""What a phone asks of the server in order to do without it. No request here holds a game."""

import gzip
from http import HTTPStatus
from pathlib import PurePosixPath

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.cache import patch_cache_control
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from scorekeeper.offline.bundle import has_pyodide
from scorekeeper.offline.inventory import StaleError, engine_files, inventory
from scorekeeper.release import ASSETS

_TYPES = {".mjs": "text/javascript", ".wasm": "application/wasm", ".json": "application/json"}
_FOR_EVER = {"max_age": 10 * 365 * 24 * 60 * 60, "public": True, "immutable": True}


@require_safe
@cache_control(no_store=True)
def latest(request: HttpRequest) -> HttpResponse:
    """The release on offer. Phones of every earlier release read this."""
    worker = f"{settings.STATIC_URL}js/offline/worker.js" if has_pyodide() else None
    return JsonResponse({"release": settings.RELEASE, "worker": worker})


@require_safe
def files_of_release(request: HttpRequest) -> HttpResponse:
    """The inventory."""
    if not has_pyodide():
        raise Http404
    try:
        response = JsonResponse(inventory())
    except StaleError:
        reason = "Scorekeeper's files have changed since this server started. Restart it."
        return HttpResponse(reason, content_type="text/plain", status=HTTPStatus.CONFLICT)
    patch_cache_control(response, **_FOR_EVER)
    return response


@require_safe
@cache_control(**_FOR_EVER)
@vary_on_headers("Accept-Encoding")
def engine_file(request: HttpRequest, digest: str, name: str) -> HttpResponse:
    """A part of the engine, or a word list."""
    packed = engine_files().get(f"/offline/{digest}/{name}")
    if packed is None:
        raise Http404
    kind = _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return HttpResponse(gzip.decompress(packed.gzipped), content_type=kind)
    return HttpResponse(packed.gzipped, content_type=kind, headers={"Content-Encoding": "gzip"})


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Its address must outlast releases, and be at the root for it to answer every page."""
    script = ASSETS / "static" / "js" / "offline" / "service-worker.js"
    return HttpResponse(script.read_bytes(), content_type="text/javascript; charset=utf-8")
