"""Compile the translations, and bring in the browser's libraries at the versions in package.json.

Hatch runs this for wheels and editable installs; `python hatch_build.py` does it in a checkout.
"""

import ast
import gzip
import json
import re
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable, Sequence
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile, ZipInfo

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_Files = dict[str, bytes]

_CATALOGUES = "sheets/locale/*/LC_MESSAGES/django"
_PYODIDE = "scorekeeper/offline/pyodide"
_STDLIB = "python_stdlib.zip"
_PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    _STDLIB,
)
_DETECTOR = "static/vendor/encoding-japanese"
_DETECTOR_FILES = ("encoding.min.js", "LICENSE")
_NPM_SECONDS = 300
_DOCUMENTED = (ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)
_OPENING_COMMENT = re.compile(rb"\A(?:#.*\n)*")

# Tools for a person at a terminal, and what needs processes or sockets, which a browser lacks.
_UNUSED_STDLIB = """
    _pyrepl bdb cProfile doctest ftplib imaplib mailbox modulefinder multiprocessing optparse pdb
    pickletools poplib profile pstats pyclbr pydoc pydoc_data smtplib tabnanny trace unittest xmlrpc
"""


class BuildHook(BuildHookInterface):  # type: ignore[type-arg]
    """Adds both to a wheel, or to the checkout that an editable install runs from."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Without the libraries the app still works, so their absence is only a warning."""
        compile_catalogues(Path(self.root))
        for problem in bring_all(Path(self.root)):
            self.app.display_warning(problem)
        # The detector needs no such line: pyproject.toml takes static/ whole.
        build_data["artifacts"] += [f"/{_PYODIDE}/", f"/{_CATALOGUES}.mo"]


def compile_catalogues(root: Path) -> None:
    """Write the form that Django reads beside each catalogue."""
    for path in root.glob(f"{_CATALOGUES}.po"):
        with path.open("rb") as source, path.with_suffix(".mo").open("wb") as compiled:
            write_mo(compiled, read_po(source, abort_invalid=True))


def bring_all(root: Path) -> list[str]:
    """Put every library in place. Returns a sentence for each one that is lacking."""
    return [problem for problem in (bring_pyodide(root), bring_detector(root)) if problem]


def bring_pyodide(root: Path) -> str | None:
    """Put Pyodide's files in the package, compressed. Returns why that failed, if it did."""
    cause = _bring(root, "pyodide", _PYODIDE_FILES, _PYODIDE, _packed)
    return cause and f"This install lacks Pyodide and cannot work offline: {cause}"


def bring_detector(root: Path) -> str | None:
    """Put the detector of encodings among the static files. Returns why that failed, if it did."""
    cause = _bring(root, "encoding-japanese", _DETECTOR_FILES, _DETECTOR)
    return cause and f"With this install, browsers can open only files in UTF-8: {cause}"


def _bring(
    root: Path,
    package: str,
    names: Sequence[str],
    destination: str,
    prepared: Callable[[_Files], _Files] = lambda files: files,
) -> str | None:
    version = json.loads((root / "package.json").read_bytes())["dependencies"][package]
    folder = root / destination
    stamp = f"{package} {version} {sha256(Path(__file__).read_bytes()).hexdigest()}\n"
    if (folder / "VERSION").is_file() and (folder / "VERSION").read_text() == stamp:
        return None
    npm = shutil.which("npm")
    if npm is None:
        return "npm was not found."
    try:
        fetched = _fetched(npm, package, version, names)
    except (OSError, subprocess.SubprocessError, tarfile.TarError) as error:
        return f"npm could not fetch {package}. {error}"
    files = prepared(fetched)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    (folder / "VERSION").write_text(stamp)
    return None


def _fetched(npm: str, package: str, version: str, names: Sequence[str]) -> _Files:
    with TemporaryDirectory() as scratch:
        command = [npm, "pack", "--prefer-offline", f"{package}@{version}"]
        subprocess.run(command, cwd=scratch, check=True, capture_output=True, timeout=_NPM_SECONDS)
        with tarfile.open(Path(scratch, f"{package}-{version}.tgz")) as archive:
            members = {name: archive.extractfile(f"package/{name}") for name in names}
            return {name: member.read() for name, member in members.items() if member}


def _packed(pyodide: _Files) -> _Files:
    files = pyodide | {_STDLIB: _trimmed(pyodide[_STDLIB])}
    return {f"{name}.gz": gzip.compress(data, mtime=0) for name, data in files.items()}


def _trimmed(stdlib: bytes) -> bytes:
    """Members are stored as they are, since the archive compresses better as a whole."""
    unused, trimmed = _UNUSED_STDLIB.split(), BytesIO()
    with ZipFile(BytesIO(stdlib)) as source, ZipFile(trimmed, "w") as target:
        for name in source.namelist():
            if name.partition("/")[0].removesuffix(".py") not in unused:
                target.writestr(ZipInfo(name), _without_prose(name, source.read(name)))
    return trimmed.getvalue()


def _without_prose(name: str, source: bytes) -> bytes:
    """Drop comments and docstrings, but for a module's opening ones, where a copyright stands."""
    # Pyodide's own modules read their docstrings.
    if not name.endswith(".py") or "pyodide" in name:
        return source
    try:
        tree = ast.parse(source)
        for node in ast.walk(tree):
            if isinstance(node, _DOCUMENTED) and ast.get_docstring(node):
                node.body[0] = ast.Expr(ast.Constant(""))
        return b"".join(_OPENING_COMMENT.findall(source)) + ast.unparse(tree).encode()
    except (SyntaxError, ValueError):
        # Pyodide's Python may be newer than this one.
        return source


if __name__ == "__main__":
    compile_catalogues(Path(__file__).parent)
    sys.exit("\n".join(bring_all(Path(__file__).parent)) or None)
