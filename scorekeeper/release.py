"""Where the running code's files are, and a name that changes whenever any of them does."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

SOURCE = _PACKAGE.parent
ASSETS = SOURCE if (SOURCE / "manage.py").is_file() else _PACKAGE
"""The folder of templates/ and static/: the top of a checkout, or this package in a wheel."""

PACKAGES = tuple(SOURCE / name for name in ("scorekeeper", "sheets", "scoring"))
LIBRARIES = ("asgiref", "charset_normalizer", "django", "django_htmx", "segno", "sqlparse")
"""What the views need besides the standard library."""


def files_in(folder: Path) -> Iterator[Path]:
    """The files below a folder in a fixed order, without Python's caches."""
    found = sorted(folder.rglob("*"))
    return (path for path in found if path.is_file() and "__pycache__" not in path.parts)


def release_name(word_lists: Mapping[str, str]) -> str:
    """A digest of all that a phone keeps. Every process of one release gets the same."""
    digest = sha256(" ".join(map(version, LIBRARIES)).encode())
    for folder in (*PACKAGES, ASSETS / "templates", ASSETS / "static"):
        for path in files_in(folder):
            digest.update(path.name.encode() + path.read_bytes())
    for edition, file in sorted(word_lists.items()):
        digest.update(f"{edition} {Path(file).name}".encode(errors="replace"))
        with suppress(OSError):
            digest.update(Path(file).expanduser().read_bytes())
    return digest.hexdigest()[:10]
