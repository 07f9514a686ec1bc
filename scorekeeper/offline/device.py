"""The phone's web server: each request of the page is a plain WSGI call."""

import gc
import json
import random
import sys
from io import BytesIO
from typing import Any
from urllib.parse import unquote, urlsplit

from django.http.request import HttpHeaders
from django.template.loader import get_template

from scorekeeper.offline import catalogues
from scorekeeper.release import ASSETS, SOURCE, files_in
from scorekeeper.wsgi import application
from sheets.live.posted import REFUSAL_HEADER

_ANY_ORIGIN = "http://localhost"


def answer(method: str, url: str, body: str, headers: str = "{}") -> tuple[int, str, bool]:
    """The status and text with which the server would answer, and whether that is a refusal.

    `headers` is a JSON object.
    """
    address, data = urlsplit(url), body.encode()
    environ: dict[str, Any] = {
        "REQUEST_METHOD": method,
        "PATH_INFO": unquote(address.path, "latin-1"),
        "QUERY_STRING": address.query,
        "HTTP_HOST": address.netloc,
        "CONTENT_LENGTH": str(len(data)),
        "wsgi.url_scheme": address.scheme,
        "wsgi.input": BytesIO(data),
        "wsgi.errors": sys.stderr,
    }
    environ |= HttpHeaders.to_wsgi_names(json.loads(headers))
    response = application(environ, lambda *_: BytesIO().write)
    try:
        return response.status_code, response.getvalue().decode(), REFUSAL_HEADER in response
    finally:
        response.close()


def warm_up() -> None:
    """Do the work of first requests before the memory is saved, and fail if they would."""
    _write_catalogues()
    templates = ASSETS / "templates"
    for path in files_in(templates):
        if path.suffix == ".html":
            get_template(path.relative_to(templates).as_posix())
    tap = json.dumps({"taps": [{"action": "new-game"}]})
    for method, address, body in (("GET", "/", ""), ("POST", "/tap/", tap)):
        status, *_ = answer(method, _ANY_ORIGIN + address, body)
        if status != 200:
            raise RuntimeError(f"{address} answered {status}")
    gc.collect()
    gc.freeze()


def wake() -> None:
    """Saved memory holds no file. It does hold the random state, which would repeat."""
    _write_catalogues()
    random.seed()


def _write_catalogues() -> None:
    for path in SOURCE.glob(f"*/{catalogues.PACKED}"):
        catalogues.unpack(path.read_text(encoding="utf-8"), SOURCE)
