// From touches and typing in fields to taps. One listener serves each kind of event.

import { copyFor } from "./files.js";
import { typedNames } from "./names.js";
import { tap } from "./outbox.js";

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 10;
const SLIP_PX = 16;
const TILES = "[data-square], .keyboard button";
const ARMED_MS = 5000;

const menu = document.getElementById("menu");
const dialog = document.getElementById("dialog");
const points = document.getElementById("points");

let lastCommit = { key: "", at: 0 };

/** Queue a tap that is not a commit, and so ends any double tap. */
export function plainTap(queued) {
  lastCommit = { key: "", at: 0 };
  tap(queued);
}

function press(button, at) {
  const { action, value, confirm, commit, enter } = button.dataset;
  if (action === "menu") {
    lastCommit = { key: "", at: 0 };
    menu.showModal();
    return;
  }
  if (confirm && !arm(button)) return;
  if (menu.contains(button) && button.role !== "switch") menu.close();
  if (action === "close") dialog.close();

  const queued = { action, value };
  if (button.form) {
    queued.fields = Object.fromEntries(new FormData(button.form));
    queued.names = typedNames(button.form);
  }
  if (commit === undefined) {
    plainTap(queued);
    return;
  }
  const key = `${action} ${value}`;
  if (key === lastCommit.key && at - lastCommit.at < DOUBLE_TAP_MS) return;
  lastCommit = { key, at };
  // The next move may be typed before this one is answered. A refusal brings the text back.
  if (enter !== undefined || button.closest(".tools") || action === "exchange") {
    for (const input of document.querySelectorAll("[data-entry]")) input.value = "";
  }
  tap(queued);
}

/** Ask for a second tap. Returns whether this is it. */
function arm(button) {
  if ("armed" in button.dataset) return true;
  const label = button.textContent;
  button.dataset.armed = "";
  button.textContent = button.dataset.confirm;
  setTimeout(() => {
    delete button.dataset.armed;
    button.textContent = label;
  }, ARMED_MS);
  return false;
}

/** Edit the points field as a key of the number pad does. */
export function pressPad(key) {
  const text = points.value;
  if (key === "erase") points.value = text.slice(0, -1);
  else if (key === "sign") points.value = text.startsWith("-") ? text.slice(1) : `-${text}`;
  else points.value = (text + key).slice(0, points.maxLength);
  points.dispatchEvent(new Event("input", { bubbles: true }));
}

function isOutside({ clientX: x, clientY: y }, element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}

function showPaper() {
  document.querySelector(".paper").scrollIntoView({ block: "start" });
}

document.addEventListener("scorekeeper:paper", showPaper);

const apart = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

let lastInDialog = null;

/** Whether this is the second half of a double tap whose first half closed a dialog. */
function fallsThrough(event) {
  if (event.target.closest("dialog")) {
    lastInDialog = event;
    return false;
  }
  const mayBeSecond =
    event.type === "pointerup" || event.detail > (event.pointerType === "mouse" ? 1 : 0);
  if (!lastInDialog || !mayBeSecond) return false;
  const soon = event.timeStamp - lastInDialog.timeStamp < DOUBLE_TAP_MS;
  return soon && apart(event, lastInDialog) < DOUBLE_TAP_PX;
}

function tapTile({ square, key, action }) {
  plainTap({ action: action ?? (square ? "square" : "key"), value: square ?? key });
}

// Keys and squares answer as a finger lifts. The click comes a frame later, and not at all
// when two thumbs overlap.
const touches = new Map();
let lastLifted = -Infinity;

document.addEventListener("pointerdown", (event) => {
  const tile = event.pointerType === "touch" && event.target.closest(TILES);
  if (tile) touches.set(event.pointerId, { tile, down: event });
});
document.addEventListener("pointercancel", ({ pointerId }) => touches.delete(pointerId));
document.addEventListener("pointerup", (event) => {
  const { tile, down } = touches.get(event.pointerId) ?? {};
  touches.delete(event.pointerId);
  if (!tile || apart(event, down) > SLIP_PX || fallsThrough(event)) return;
  lastLifted = event.timeStamp;
  tapTile(tile.dataset);
});

document.addEventListener("click", (event) => {
  if (fallsThrough(event)) return;
  if (event.target === menu && isOutside(event, menu)) menu.close();
  if (event.target.closest("[data-move-total], ul.totals:not(:has(button))")) showPaper();
  const target = event.target.closest("button, [data-square]");
  if (!target) return;
  const { pad, copy, dismiss, action } = target.dataset;
  if (target.matches(TILES)) {
    const isTouchesOwn = event.detail > 0 && event.timeStamp - lastLifted < DOUBLE_TAP_MS;
    if (!isTouchesOwn) tapTile(target.dataset);
  } else if (pad) pressPad(pad);
  else if (copy) copyFor(target);
  else if (action) press(target, event.timeStamp);
  else if (dismiss !== undefined && menu.contains(target)) menu.close();
  else if (dismiss !== undefined) target.parentElement.hidden = true;
});

// Forms only group fields. Enter in one clicks its first submit button, which is then a tap.
document.addEventListener("submit", (event) => event.preventDefault());

document.addEventListener("input", ({ target }) => {
  if (!target.dataset.live) return;
  const fields = { changed: target.name || target.id };
  plainTap({ action: target.dataset.live, value: target.value, fields });
});

dialog.addEventListener("cancel", () => plainTap({ action: "close" }));

function openFragment() {
  if (location.hash.length > 1) import("./fragment.js").then((module) => module.open());
}

addEventListener("hashchange", openFragment);
openFragment();
