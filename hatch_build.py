"""Bring Pyodide, at the version that package.json names, into the package as it is built.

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
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile, ZipInfo

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_FOLDER = "scorekeeper/offline/pyodide"
_STDLIB = "python_stdlib.zip"
_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", _STDLIB)
_NPM_SECONDS = 300
_DOCUMENTED = (ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)
_OPENING_COMMENT = re.compile(rb"\A(?:#.*\n)*")

# Tools for a person at a terminal, and what needs processes or sockets, which a browser lacks.
_UNUSED_STDLIB = """
    _pyrepl bdb cProfile doctest ftplib imaplib mailbox modulefinder multiprocessing optparse pdb
    pickletools poplib profile pstats pyclbr pydoc pydoc_data smtplib tabnanny trace unittest xmlrpc
"""


class PyodideHook(BuildHookInterface):  # type: ignore[type-arg]
    """Adds Pyodide to a wheel, or to the checkout that an editable install runs from."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Without Pyodide the app still works, so its absence is only a warning."""
        if problem := bring_pyodide(Path(self.root)):
            self.app.display_warning(problem)
        build_data["artifacts"].append(f"/{_FOLDER}/")


def bring_pyodide(root: Path) -> str | None:
    """Put Pyodide's files in the package, compressed. Returns why that failed, if it did."""
    version = json.loads((root / "package.json").read_bytes())["dependencies"]["pyodide"]
    folder = root / _FOLDER
    stamp = f"pyodide {version} {sha256(Path(__file__).read_bytes()).hexdigest()}\n"
    if (folder / "VERSION").is_file() and (folder / "VERSION").read_text() == stamp:
        return None
    npm = shutil.which("npm")
    if npm is None:
        return "npm was not found, so this install lacks Pyodide and cannot work offline."
    try:
        files = _fetched(npm, version)
    except (OSError, subprocess.SubprocessError, tarfile.TarError) as error:
        return f"npm could not fetch Pyodide, so this install cannot work offline: {error}"
    files[_STDLIB] = _trimmed(files[_STDLIB])
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for name, data in files.items():
        (folder / f"{name}.gz").write_bytes(gzip.compress(data, mtime=0))
    (folder / "VERSION").write_text(stamp)
    return None


def _fetched(npm: str, version: str) -> dict[str, bytes]:
    with TemporaryDirectory() as scratch:
        command = [npm, "pack", "--prefer-offline", f"pyodide@{version}"]
        subprocess.run(command, cwd=scratch, check=True, capture_output=True, timeout=_NPM_SECONDS)
        with tarfile.open(Path(scratch, f"pyodide-{version}.tgz")) as package:
            members = {name: package.extractfile(f"package/{name}") for name in _FILES}
            return {name: member.read() for name, member in members.items() if member}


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
    sys.exit(bring_pyodide(Path(__file__).parent))
