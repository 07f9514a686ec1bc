// The text fields of a panel's form: a number is typed over, and Enter is labelled for what it does.

import { textFields } from "./keys.js";

export function selectNumber(input) {
  if (input.inputMode === "numeric") input.select();
}

// A tap places the caret after it has given the focus.
for (const type of ["focusin", "click"]) {
  document.addEventListener(type, ({ target }) => selectNumber(target));
}

// Ahead of the focus, which is when a phone chooses its keyboard.
function labelEnterKeys() {
  for (const fields of [...document.forms].map(textFields)) {
    for (const each of fields) each.enterKeyHint = each === fields.at(-1) ? "done" : "next";
  }
}

for (const type of ["scorekeeper:painted", "change"]) {
  document.addEventListener(type, labelEnterKeys);
}
document.addEventListener("toggle", labelEnterKeys, true);
labelEnterKeys();
