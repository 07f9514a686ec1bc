"""Two phones take the same random taps. One doubles each of them, and is often reloaded."""

from random import Random

import pytest

from tests.browser.support.thumb import double_tap, tap_spot

STEPS = 16
ONE_BAG = """const random = crypto.getRandomValues.bind(crypto);
crypto.getRandomValues = (array) => array instanceof Uint32Array ? array.fill(7) : random(array);"""
# Buttons that repeat on purpose, or lead away from the game, are left out.
BUTTONS = """() => {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector(".play");
  const actions = ["menu", "rack", "penalty", "end", "present"].map((a) => `[data-action=${a}]`);
  const selector = ({ dataset: { action, value, opens, unfolds } }) =>
    opens ? `[data-opens=${opens}]` : unfolds ? `[data-unfolds=${unfolds}]`
    : !action || action === "close" ? ".close"
    : `[data-action=${action}]${value && action !== "draw" ? `[data-value="${value}"]` : ""}`;
  const layers = "[data-opens], [data-unfolds=adjust], .close";
  return [...scope.querySelectorAll(`[data-commit], ${layers}, ${actions}`)]
    .filter((each) => each.checkVisibility() && each.id !== "choose-way")
    .map((each) => `${scope.id ? `#${scope.id}` : ".play"} ${selector(each)}`);
}"""
STATE = """() => {
  const id = localStorage["scorekeeper:current"];
  const { sheet, draft } = JSON.parse(localStorage[`scorekeeper:game:${id}`]);
  const totals = document.querySelectorAll("[data-total], [data-tops-total], [data-move-total]");
  const open = document.querySelector("dialog[open]")?.id;
  return { sheet, draft, open, totals: [...totals].map((each) => each.textContent) };
}"""


@pytest.mark.parametrize(("kind", "first"), [("classic", "menu"), ("duplicate", "draw")])
def test_double_taps_and_reloads_change_nothing(new_app, kind, first):
    random = Random(1)
    steady, shaky = phones = new_app(), new_app()
    for app in phones:
        app.page.add_init_script(ONE_BAG)
        app.open().start(kind=kind, players=2).do("points")
    taken = [f'[data-action="{first}"]']
    for step in range(STEPS):
        state = tap_spot(steady, taken[-1], 1).page.evaluate(STATE)
        double_tap(shaky, taken[-1], answered=step % 3 < 2)
        assert shaky.page.evaluate(STATE) == state, taken
        if state["open"] in (None, "dialog") and random.random() < 0.2:
            assert shaky.reload().page.evaluate(STATE) == state, taken
        digit = f'[data-pad="{random.randint(1, 9)}"]'
        if not state["open"] and random.random() < 0.6 and steady.page.is_visible(digit):
            for app in phones:
                app.tap(digit)
        taken.append(random.choice(steady.page.evaluate(BUTTONS)))
