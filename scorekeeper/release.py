"""Where the running code's files are, and a name that changes whenever any of them does."""

from collections.abc import Iterator
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

SOURCE = _PACKAGE.parent
ASSETS = SOURCE if (SOURCE / "manage.py").is_file() else _PACKAGE
"""The folder of templates/ and static/: the top of a checkout, or this package in a wheel."""


def files_in(folder: Path) -> Iterator[Path]:
    """The files below a folder in a fixed order, without Python's caches."""
    found = sorted(folder.rglob("*"))
    return (path for path in found if path.is_file() and "__pycache__" not in path.parts)


def release_name() -> str:
    """A digest of the code and its assets. Every process of one release gets the same."""
    digest = sha256(f"{version('django')} {version('django-htmx')}".encode())
    packages = [SOURCE / name for name in ("scorekeeper", "sheets", "scoring")]
    for folder in (*packages, ASSETS / "templates", ASSETS / "static"):
        for path in files_in(folder):
            digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:10]
