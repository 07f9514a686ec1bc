"""Make sure that the browser tests have a Chromium: one on PATH, Playwright's, or Debian's."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Error, sync_playwright


def _on_path() -> bool:
    return any(map(shutil.which, ["chromium", "chromium-browser"]))


def _playwrights_starts() -> bool:
    with sync_playwright() as playwright:
        try:
            playwright.chromium.launch().close()
        except Error:
            return False
    return True


def _ran(*command: str) -> bool:
    try:
        return subprocess.run(command, check=False, timeout=900).returncode == 0
    except (OSError, subprocess.TimeoutExpired):
        return False


def _install_playwrights() -> bool:
    return _ran(sys.executable, "-m", "playwright", "install", "chromium") and _playwrights_starts()


def _install_debians() -> bool:
    if not shutil.which("apt-get"):
        return False
    apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
    return _ran(*apt, "update", "-qq") and _ran(*apt, "install", "-y", "-qq", "chromium")


if __name__ == "__main__" and not (
    _on_path() or _playwrights_starts() or _install_playwrights() or _install_debians()
):
    sys.exit("No Chromium could be installed. Put one on PATH as `chromium`, and try again.")
