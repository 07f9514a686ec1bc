"""Finding a Chromium on PATH. For `None`, Playwright launches its own."""

import shutil


def full_chromium() -> str | None:
    """The browser that people use."""
    return shutil.which("chromium") or shutil.which("chromium-browser")


def lightest_chromium() -> str | None:
    """The headless shell if there is one: with no window to build, a page costs a third as much."""
    return shutil.which("chromium-headless-shell") or full_chromium()
