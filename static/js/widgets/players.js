// The Players form. Its rows follow its `order` field, and nothing is saved before Save.

import { labelWithTypedNames } from "./typed-names.js";

const rowsOf = (form) => [...form.querySelectorAll("[data-seat]")];
const plays = (row) => "plays" in (row.querySelector(":checked")?.dataset ?? { plays: "" });

export function attach(form) {
  form.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (button?.matches("[data-earlier]")) moveUp(form, button);
    if (button?.matches("[data-add-player]")) addPlayer(form);
  });
  for (const type of ["input", "change"]) form.addEventListener(type, () => arrange(form));
  arrange(form);
}

/** As if typed, so that the choice is kept like the rest of an unsaved form. */
function set(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function addPlayer(form) {
  const row = form.querySelector("[data-free]");
  set(row.querySelector("select"), "zero");
  row.querySelector("[data-name]").focus();
}

function moveUp(form, button) {
  const { order, first, turn } = form.elements;
  const [row, all] = [button.closest("[data-seat]"), rowsOf(form)];
  const above = all.slice(0, all.indexOf(row)).findLast((each) => !each.hidden);
  const others = all.filter((each) => each !== row);
  others.splice(others.indexOf(above), 0, row);
  // Before the first turn and between rounds, the top of the list plays next.
  const [top, newTop] = [all, others].map((rows) => rows.find(plays)?.dataset.seat);
  if (newTop && (!turn || turn.value === top)) (turn ?? first).value = newTop;
  set(order, others.map((each) => each.dataset.seat).join(" "));
  if (!button.disabled) button.focus();
}

function arrange(form) {
  const { order, first, turn } = form.elements;
  const free = form.querySelector("[data-free]");
  if (free) {
    free.hidden = !plays(free);
    form.querySelector("[data-add-player]").hidden = !free.hidden;
  }
  labelWithTypedNames(form);
  if (!order) return;
  const rows = order.value.split(" ").map((seat) => form.querySelector(`[data-seat="${seat}"]`));
  // Moving a row drops the focus in it, so only a new order moves any.
  if (rowsOf(form).some((row, at) => row !== rows[at])) rows[0].parentElement.append(...rows);
  const top = rows.find((row) => !row.hidden);
  for (const row of rows) row.querySelector("[data-earlier]").disabled = row === top;
  offerThosePlaying(turn ?? first, rows);
}

function offerThosePlaying(select, rows) {
  const at = rows.findIndex((row) => row.dataset.seat === select.value);
  for (const option of select.options) {
    const row = rows.find((each) => each.dataset.seat === option.value);
    Object.assign(option, { disabled: !plays(row), hidden: row.hidden });
  }
  const next = [...rows.slice(at), ...rows].find(plays);
  if (next) select.value = next.dataset.seat;
}
