"""The page's stylesheets as one response, which compresses to half the size of the parts."""

import re
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from sheets.page import FEATURES

_FRAME = ("tokens", "base", "layout", "board", "entry", "sheet", "dialogs")
_COMMENTS_AND_INDENTS = re.compile(r"/\*.*?\*/|^\s+", re.DOTALL | re.MULTILINE)


@require_safe
def stylesheet(request: HttpRequest) -> HttpResponse:
    """The frame's styles, then each feature's. Its address names the release."""
    names = (*_FRAME, *(name for feature in FEATURES for name in feature.styles))
    files = (Path(str(finders.find(f"css/{name}.css"))) for name in names)
    text = "".join(file.read_text(encoding="utf-8") for file in files)
    caching = "no-cache" if settings.DEBUG else "max-age=315360000, public, immutable"
    return HttpResponse(
        _COMMENTS_AND_INDENTS.sub("", text),
        content_type="text/css; charset=utf-8",
        headers={"Cache-Control": caching},
    )
