// What opens over the game without a word to the server: the menus and the drawer. Back closes
// whatever is on top, and leaves the app only from the game itself.

import { tap } from "../sync/outbox.js";

const { body } = document;
const menu = document.getElementById("menu");
const sheetButton = document.querySelector('[data-action="sheet"]');
const closeButton = document.querySelector('[data-tab=""]');

/** The name of the menu's row that is unfolded. */
let unfolded;

/** Show one of the drawer's tabs, or close it for none. */
export function showTab(name = "") {
  if (name) body.dataset.drawer = name;
  else delete body.dataset.drawer;
  sheetButton.ariaExpanded = Boolean(name);
  for (const tab of document.querySelectorAll(".tabs :not(.icon)[data-tab]")) {
    tab.ariaPressed = tab.dataset.tab === (name || "sheet");
  }
  if (name) awaitBack();
}

function unfold(name) {
  unfolded = name;
  for (const row of menu.querySelectorAll("[data-unfolds]")) {
    row.ariaExpanded = row.dataset.unfolds === name;
    row.nextElementSibling.hidden = row.dataset.unfolds !== name;
    if (row.dataset.unfolds === name) row.nextElementSibling.scrollIntoView({ block: "nearest" });
  }
}

function isOutside({ clientX: x, clientY: y }, element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}

/** Act on a button that only opens something. Returns whether it is one. */
export function openLayer({ dataset: { opens, unfolds, tab, action } }) {
  if (opens) {
    unfold();
    document.getElementById(opens).showModal();
    awaitBack();
  } else if (unfolds) unfold(unfolds === unfolded ? "" : unfolds);
  else if (action === "sheet") showTab(body.dataset.drawer ? "" : "sheet");
  else if (tab !== undefined) showTab(tab);
  else return false;
  return true;
}

/** What closes the top layer, if there is one. On a wide screen the drawer lies open for good. */
function closer() {
  const dialog = document.querySelector("dialog[open]");
  if (dialog) return () => dialog.dispatchEvent(new Event("cancel")) && dialog.close();
  if (body.dataset.drawer && closeButton.offsetParent) return showTab;
  if (body.dataset.stage === "review") return () => tap({ action: "present" });
  const wayBack = document.querySelector(".way-back:not([hidden])");
  return wayBack && (() => wayBack.click());
}

// The entry stays when a layer is closed by a tap: taking it off could cancel a navigation.
function awaitBack() {
  if (closer() && !history.state?.layer) history.pushState({ layer: true }, "");
}

addEventListener("popstate", ({ state }) => {
  if (state?.layer || location.hash) return;
  const close = closer();
  if (!close) return history.back();
  close();
  awaitBack();
});

document.addEventListener("click", (event) => {
  const { target } = event;
  if (target.matches(".menu") && isOutside(event, target)) target.close();
  if (target.matches("[data-move-total]")) showTab("sums");
  if (target.closest("ul.totals:not(:has(button))")) showTab("sheet");
});
document.addEventListener("scorekeeper:sheet", () => showTab("sheet"));
document.addEventListener("scorekeeper:painted", () => {
  if (menu.open) unfold(unfolded);
  awaitBack();
});
showTab();
