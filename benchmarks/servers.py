"""Real servers and a real browser, on loopback."""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import Browser, Playwright


class Served(NamedTuple):
    """A running `scorekeeper`."""

    process: "subprocess.Popen[str]"
    port: int

    @property
    def url(self) -> str:
        """Its address."""
        return f"http://127.0.0.1:{self.port}"


@contextmanager
def serving() -> Iterator[Served]:
    """Run `scorekeeper` on a free port."""
    command = [sys.executable, "-m", "scorekeeper", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            found = process.stdout and re.search(r":(\d+)/", process.stdout.readline())
            if not found:
                raise SystemExit("The server did not start.")
            yield Served(process, int(found[1]))
        finally:
            process.kill()


def chromium(playwright: Playwright) -> Browser:
    """A Chromium on PATH, or else Playwright's own."""
    found = shutil.which("chromium") or shutil.which("chromium-browser")
    return playwright.chromium.launch(executable_path=found)
