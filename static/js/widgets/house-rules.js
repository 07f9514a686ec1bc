// The set-up form's folded options.

import { labelWithTypedNames } from "./typed-names.js";

export function attach(fold) {
  const form = fold.closest("form");
  const follow = () => {
    labelWithTypedNames(form);
    // The summary names the options as they were remembered, so it goes once one is changed.
    const changed = [...fold.querySelectorAll("input, option")].some(isChanged);
    if (changed && !fold.dataset.changed) fold.open = true;
    fold.dataset.changed = changed ? "yes" : "";
  };
  for (const type of ["input", "change"]) form.addEventListener(type, follow);
  fold.addEventListener("input", ({ target }) => keepOneClock(form, target));
  follow();
}

/** A game has a chess clock or a time for each turn, so choosing one gives up the other. */
function keepOneClock(form, chosen) {
  const { clock, turn_seconds: turn } = form.elements;
  if (!clock.checked || turn.value === "0") return;
  const other = chosen === clock ? turn : clock;
  if (other === turn) turn.value = "0";
  else clock.checked = false;
  other.dispatchEvent(new Event("input", { bubbles: true }));
}

function isChanged(field) {
  if (field.matches("option")) return field.selected !== field.defaultSelected;
  if (field.type === "text") return field.value !== field.defaultValue;
  return field.checked !== field.defaultChecked;
}
