"""Touches that carry their own time, so that a slow machine cannot part a double tap."""

from time import time

_CENTRE = """(target) => {
  const centre = () => {
    const { x, y, width, height } = target.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const isInReach = () => target.contains(document.elementFromPoint(...centre()));
  for (const each of document.getAnimations()) each.cancel();
  if (!isInReach()) target.scrollIntoView({ block: "center", behavior: "instant" });
  if (!isInReach()) throw new Error(`Out of reach: ${target.outerHTML}`);
  return centre();
}"""


def centre(app, selector):
    return app.page.locator(f"{selector}:visible:enabled").first.evaluate(_CENTRE)


def tap_spot(app, selector, times, *, gap_ms=150, answered=True):
    """Tap where a control is, whatever comes to lie there. `answered` repaints between taps."""
    x, y = centre(app, selector)
    session = app.pause().page.context.new_cdp_session(app.page)
    start = time()
    for count in range(times):
        # No finger comes down on the same pixel twice.
        finger, at = {"x": x + 4 * (count % 2), "y": y}, start + count * gap_ms / 1000
        for kind, points in [("touchStart", [finger]), ("touchEnd", [])]:
            event = {"type": kind, "touchPoints": points, "timestamp": at}
            session.send("Input.dispatchTouchEvent", event)
        if answered:
            app.settle()
    session.detach()
    return app.settle()


def double_tap(app, selector, **options):
    return tap_spot(app, selector, 2, **options)
