"""Working offline: the download, the start, and a tap on the phone against one on loopback."""

import json
import os
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from urllib.request import Request, urlopen

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from benchmarks.phone import Phone, long_game
from tools.chromium import full_chromium
from tools.server import Server

_STARTS = 5
_REPEATS = 8
_LAUNCH_MS = 3000
"""Time for the browser to finish its own start, which is not the app's."""
_PATIENCE_MS = 180_000
_ANSWERED = "body[data-engine]:not([data-pending])"

# Times are the page's own, so that the driver's delays are no part of them.
_WATCH = """
  window.times = {};
  let touched;
  addEventListener("pointerup", (event) => { touched = event.timeStamp; }, true);
  document.addEventListener("scorekeeper:painted", () => {
    times.screen ??= performance.now();
    if (document.body.dataset.engine) times.answer ??= performance.now();
    times.tap = performance.now() - touched;
  });
"""
_OPEN = """async (sheet) => {
  const base = document.querySelector("script[src$='main.js']").src;
  const records = await import(new URL("store/records.js", base));
  records.save("benchmark", { ...records.blankRecord(), sheet });
  (await import(new URL("sync/outbox.js", base))).openGame("benchmark");
}"""


def _download_bytes(url: str) -> int:
    """All that the switch fetches, as the server sends it."""
    latest = json.load(urlopen(f"{url}/offline/latest/"))
    if not latest["worker"]:
        raise SystemExit("This benchmark needs Pyodide: run `python hatch_build.py`.")
    address = f"/static/{latest['release']}/offline/inventory.json"
    inventory = json.load(urlopen(url + address))
    paths = [
        address,
        *(each["url"] for each in (*inventory["page"], *inventory["engine"].values())),
    ]
    requests = (Request(url + path, headers={"Accept-Encoding": "gzip"}) for path in paths)
    return sum(len(urlopen(request).read()) for request in requests)


def _browser(playwright: Playwright, profile: str) -> BrowserContext:
    context = playwright.chromium.launch_persistent_context(
        profile,
        executable_path=full_chromium(),
        viewport={"width": 390, "height": 844},
        has_touch=True,
        is_mobile=True,
    )
    context.set_default_timeout(_PATIENCE_MS)
    context.add_init_script(_WATCH)
    return context


def _opened(context: BrowserContext, url: str, sheet: object) -> Page:
    page = context.pages[0]
    page.goto(url)
    page.evaluate(_OPEN, sheet)
    page.wait_for_selector("body:not([data-pending]) [data-total]")
    return page


def _tap(page: Page, selector: str) -> float:
    page.tap(selector)
    page.wait_for_timeout(150)
    page.wait_for_selector("body:not([data-pending])")
    return float(page.evaluate("times.tap"))


def main() -> None:
    """Print the figures, for move 30 of a real game."""
    *earlier, last = long_game()
    game = Phone()
    for move in earlier:
        game.play(move)
    taps = [
        f'[data-square="{last[0].square.name}"]',
        *(f'[data-key="{tile.face}"]' for _, tile in last),
        *['[data-action="erase"]'] * (len(last) + 1),
    ]
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        with Server() as server:
            print(f"Download: {_download_bytes(server.url) / 1e6:.2f} MB (target: 7)")
            browsers = [_browser(playwright, f"{folder}/{name}") for name in ("phone", "server")]
            phone, served = (_opened(each, server.url, game.stored["sheet"]) for each in browsers)
            began = perf_counter()
            phone.tap('[data-action="menu"]')
            phone.tap('[data-reveals~="offline"]')
            phone.tap('[data-action="offline"]')
            phone.wait_for_selector(_ANSWERED)
            print(f"From the switch to ready, once a release: {perf_counter() - began:.1f} s")
            # The two take turns, so that noise falls on both alike.
            pairs = [(_tap(phone, each), _tap(served, each)) for each in taps * _REPEATS]
            here, there = (median(each) for each in zip(*pairs, strict=True))
            print(
                f"A tap, from touch to changed page: {here:.1f} ms on the phone, {there:.1f} ms "
                f"by the server; {here / there:.2f} × (target: 1.5), medians of {len(pairs)}"
            )
            kept = phone.evaluate("async () => (await navigator.storage.estimate()).usage")
            print(f"Kept on the phone, with the English word list: {kept / 1e6:.0f} MB")
            for browser in browsers:
                browser.close()
        _print_starts(playwright, f"{folder}/phone", server.url)
    if hasattr(os, "getloadavg"):
        print(f"Load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


def _print_starts(playwright: Playwright, profile: str, url: str) -> None:
    starts = []
    for _ in range(_STARTS):
        with _browser(playwright, profile) as context:
            page = context.pages[0]
            page.wait_for_timeout(_LAUNCH_MS)
            before = _processor_ms(context)
            page.goto(url)
            page.wait_for_function("() => times.answer", polling=100)
            starts.append({"work": _processor_ms(context) - before, **page.evaluate("times")})
    screen, answer, work = (
        median(each[name] for each in starts) / 1000 for name in ("screen", "answer", "work")
    )
    print(
        f"A new browser with no server: last screen at {screen:.2f} s, "
        f"first answer at {answer:.2f} s (target: 2.5), {work:.2f} s of processor time; "
        f"medians of {_STARTS}"
    )


def _processor_ms(context: BrowserContext) -> float:
    """Of all the browser's processes. Other work on the machine disturbs it less than the clock."""
    assert context.browser
    found = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    return float(1000 * sum(each["cpuTime"] for each in found["processInfo"]))


if __name__ == "__main__":
    main()
