"""From a finger lifting off a key to the painted answer, in Chromium at 390×844 on loopback."""

from random import Random
from statistics import median
from time import sleep

from playwright.sync_api import CDPSession, Page, Request, sync_playwright

from benchmarks.phone import Phone, long_game
from tools.chromium import full_chromium
from tools.server import Server
from tools.stored_game import show_game

# The message posted from an animation frame arrives once that frame has been painted.
_WATCH = """() => {
  window.samples = [];
  let touched;
  addEventListener("pointerup", (event) => { touched = event.timeStamp; }, true);
  document.addEventListener("scorekeeper:painted", () => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => samples.push(performance.now() - touched);
    channel.port2.postMessage(null);
  }));
}"""
_REPEATS = 12
_CHANCE = Random(0)


def _touch(page: Page, session: CDPSession, selector: str) -> float:
    """Bare touch events, as Playwright's own tap runs scripts in the page while it is timed."""
    box = page.locator(selector).bounding_box()
    assert box
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    page.evaluate("samples.length = 0")
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    # The finger rests for a time that varies, so that it lifts at any point of a frame.
    sleep(_CHANCE.uniform(0.05, 0.1))
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    sleep(0.3)
    # On a busy machine the answer can take longer than that.
    page.wait_for_function("() => samples.length", polling=100)
    return float(page.evaluate("samples[0]"))


def _first_load(page: Page, url: str) -> int:
    requests: list[Request] = []
    page.on("request", lambda request: requests.append(request))
    page.goto(url, wait_until="networkidle")
    sizes = [request.sizes() for request in list(requests)]
    return sum(each["responseBodySize"] + each["responseHeadersSize"] for each in sizes)


def main() -> None:
    """Print the weight of a first visit, then the medians for move 30 of a real game."""
    *earlier, last = long_game()
    phone = Phone()
    for move in earlier:
        phone.play(move)
    with Server() as server, sync_playwright() as playwright:
        context = playwright.chromium.launch(executable_path=full_chromium()).new_context(
            viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True
        )
        page = context.new_page()
        print(f"First load: {_first_load(page, server.url) / 1000:.1f} KB, headers included")
        show_game(page, phone.stored["sheet"])
        page.evaluate(_WATCH)
        session = context.new_cdp_session(page)
        targets = [
            f'[data-square="{last[0].square.name}"]',
            *(f'[data-key="{tile.face}"]' for _, tile in last),
            *['[data-action="erase"]'] * (len(last) + 1),
        ]
        for slowed in (1, 4):
            session.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
            times = [_touch(page, session, target) for target in targets * _REPEATS]
            print(f"Processor slowed {slowed} ×: median {median(times):.0f} ms, {len(times)} taps")


if __name__ == "__main__":
    main()
