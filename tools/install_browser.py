"""Make sure that the browser tests have a Chromium: one on PATH, Playwright's, or Debian's."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Error, sync_playwright

from tools.chromium import full_chromium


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
    install = [*apt, "install", "-y", "-qq"]
    if not (_ran(*apt, "update", "-qq") and _ran(*install, "chromium")):
        return False
    # It only makes the tests quicker, and not every release of Debian has it.
    _ran(*install, "chromium-headless-shell")
    return True


if __name__ == "__main__" and not (
    full_chromium() or _playwrights_starts() or _install_playwrights() or _install_debians()
):
    sys.exit("No Chromium could be installed. Put one on PATH as `chromium`, and try again.")
