// The set-up form's row of earlier players. A tap seats one, and another tap frees the seat.

import { namesOf } from "../store/records.js";
import { keyOf, shortNames, tidy } from "./player-names.js";
import { gamesWithPlayers } from "./stored-games.js";

const MOST_NAMES = 24;

const filled = new WeakSet();

export function offerNames(row) {
  if (!row || filled.has(row)) return;
  filled.add(row);
  const names = earlierNames();
  const labels = shortNames(names);
  row.append(...names.map((name, at) => chipFor(name, labels[at])));
  row.hidden = names.length === 0;
  for (const type of ["input", "change"]) {
    row.closest("form").addEventListener(type, () => markSeated(row));
  }
  markSeated(row);
}

/** Each player once, as last spelt, the latest to play first. */
function earlierNames() {
  const byKey = new Map();
  for (const name of gamesWithPlayers().flatMap(({ record }) => namesOf(record))) {
    if (keyOf(name) && !byKey.has(keyOf(name))) byKey.set(keyOf(name), tidy(name));
  }
  return [...byKey.values()].slice(0, MOST_NAMES);
}

function chipFor(name, label) {
  const chip = document.createElement("button");
  Object.assign(chip, { type: "button", value: name, textContent: label });
  chip.addEventListener("click", () => {
    const seated = fieldWith(chip.form, name);
    const field = seated ?? fieldWith(chip.form, "");
    field.value = seated ? "" : name;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
  return chip;
}

const fieldWith = (form, name) =>
  [...form.querySelectorAll("[data-name]")].find(
    (field) => !field.closest("[hidden]") && keyOf(field.value) === keyOf(name),
  );

function markSeated(row) {
  for (const chip of row.children) {
    const seated = Boolean(fieldWith(chip.form, chip.value));
    chip.ariaPressed = seated;
    chip.disabled = !seated && !fieldWith(chip.form, "");
  }
}
