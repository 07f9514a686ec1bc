// The physical keyboard, and the Enter key of a phone's.

import { tap } from "../sync/outbox.js";
import { showTab } from "./layers.js";
import { pressPad } from "./pad.js";

const grid = document.getElementById("grid");

const ON_BOARD = { Backspace: "erase", Escape: "discard", "?": "blank" };
const ON_PAD = { Backspace: "erase", "-": "sign" };
const LETTER = /^[\p{L}·123|]$/u;
/** Signs that are typed for a tile, or within one, in the sets that have it. */
const SIGNS = { "'": "'", "’": "'", ".": "L·L" };
const isForTile = (key) => key in SIGNS && document.querySelector(`[data-key="${SIGNS[key]}"]`);

function boardTap(key, onGrid) {
  if (LETTER.test(key) || isForTile(key)) return { action: "type", value: key };
  if (key in ON_BOARD) return { action: ON_BOARD[key] };
  // Elsewhere these keys scroll the page or press a button.
  if (onGrid && key === " ") return { action: "direction" };
  if (onGrid && key.startsWith("Arrow")) return { action: "arrow", value: key };
  return null;
}

/** Act on a key. Returns whether it was ours. */
function handle({ key, target }) {
  if (key === "Escape" && document.body.dataset.drawer) {
    showTab();
    return true;
  }
  if (key === "Enter") {
    if (target.matches("button, a, summary, select, input:not([data-entry]), textarea"))
      return false;
    document.querySelector("[data-enter]")?.click();
    return true;
  }
  if (target.matches("input, select, textarea")) return false;
  const { mode } = document.body.dataset;
  if (mode === "points" && (/^\d$/.test(key) || key in ON_PAD)) {
    document.getElementById("points").focus({ preventScroll: true });
    pressPad(ON_PAD[key] ?? key);
    return true;
  }
  const queued = mode === "board" && boardTap(key, target === grid || target === document.body);
  if (!queued) return false;
  showTab();
  // Enter must now add the move, not press whichever button was last clicked.
  grid.focus({ preventScroll: true });
  tap(queued);
  return true;
}

/** The text fields that a form shows. In a closed `details` one may still have a box. */
export const textFields = (form) =>
  [...form.elements].filter(
    (each) => each.type === "text" && each.offsetParent && !each.closest("details:not([open])"),
  );

/** Focus a field, so that typing replaces its text. */
export function goTo(input) {
  input.focus();
  // Focus alone may leave a field under the form's buttons, which stick to its foot.
  input.scrollIntoView({ block: "center" });
  input.select();
}

// Enter submits a form only from its last text field. Whoever went out has no rack to type.
document.addEventListener("keydown", (event) => {
  const { key, target, isComposing } = event;
  if (key !== "Enter" || isComposing || !target.form) return;
  const fields = textFields(target.form);
  const out = target.form.elements.went_out?.value;
  const later = fields.includes(target) ? fields.slice(fields.indexOf(target) + 1) : [];
  const next = later.find(({ dataset }) => !out || dataset.rack !== out);
  if (!next) return;
  event.preventDefault();
  goTo(next);
});

document.addEventListener("keydown", (event) => {
  // AltGr, which types Polish letters, is reported as Control and Alt on Windows.
  const shortcut = event.metaKey || (event.ctrlKey && !event.altKey);
  const busy = document.querySelector("dialog[open]") || document.body.dataset.stage === "ended";
  if (event.key && !shortcut && !busy && handle(event)) event.preventDefault();
});

// A screen reader follows the cursor, and so reads each square that the arrow keys reach.
document.addEventListener("scorekeeper:painted", () => {
  const current = grid.querySelector(".start, .cursor");
  if (current) grid.setAttribute("aria-activedescendant", current.id);
  else grid.removeAttribute("aria-activedescendant");
});
