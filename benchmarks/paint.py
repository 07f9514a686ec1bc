"""From a touch on a key to the painted answer, in Chromium at 390×844 on loopback."""

from statistics import median

from playwright.sync_api import Page, sync_playwright

from benchmarks.phone import Phone, long_game
from benchmarks.servers import chromium, serving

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
_STORE = """async (sheet) => {
  const base = document.querySelector("script[src$='main.js']").src;
  const records = await import(new URL("records.js", base));
  records.save("benchmark", { ...records.blankRecord(), sheet });
  records.rememberOpened("benchmark");
}"""
_REPEATS = 8


def _touch(page: Page, selector: str) -> float:
    page.evaluate("samples.length = 0")
    page.tap(selector)
    page.wait_for_timeout(250)
    return float(page.evaluate("samples[0]"))


def main() -> None:
    """Print the medians for move 30 of a real game."""
    *earlier, last = long_game()
    phone = Phone()
    for move in earlier:
        phone.play(move)
    with serving() as server, sync_playwright() as playwright:
        context = chromium(playwright).new_context(
            viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True
        )
        page = context.new_page()
        page.goto(server.url)
        page.evaluate(_STORE, phone.stored["sheet"])
        page.reload()
        page.wait_for_selector("body:not([data-pending]) [data-total]")
        page.evaluate(_WATCH)
        for slowed in (1, 4):
            context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowed})
            times = []
            for _ in range(_REPEATS):
                times.append(_touch(page, f'[data-square="{last[0].square.name}"]'))
                times += [_touch(page, f'[data-key="{tile.face}"]') for _, tile in last]
                times += [_touch(page, '[data-action="erase"]') for _ in range(len(last) + 1)]
            print(
                f"Processor slowed {slowed} ×: median {median(times):.0f} ms of {len(times)} taps"
            )


if __name__ == "__main__":
    main()
