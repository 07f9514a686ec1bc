// What browsers make of fingers: late clicks, missing clicks and stray ones.

export const DOUBLE_TAP_MS = 500;

const DOUBLE_TAP_PX = 10;
const SLIP_PX = 16;
const TILES = "[data-square], .keyboard button";

const apart = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

let lastClick = null;

/** Whether this is the rest of a double tap that closed a dialog, or opened the menu, under it. */
function isStray(event, dialog) {
  if (!lastClick) return false;
  const uncovered = lastClick.dialog ? !dialog : dialog?.id === "menu";
  const soon = event.timeStamp - lastClick.event.timeStamp < DOUBLE_TAP_MS;
  return uncovered && soon && apart(event, lastClick.event) < DOUBLE_TAP_PX;
}

document.addEventListener(
  "click",
  (event) => {
    const dialog = event.target.closest("dialog");
    // A mouse counts its clicks, and a keyboard's have a count of 0.
    if (event.detail > (event.pointerType === "mouse" ? 1 : 0) && isStray(event, dialog)) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      lastClick = { event, dialog };
    }
  },
  { capture: true },
);

/**
 * Call `listener` with each square or key that is tapped, as the finger lifts. The click comes
 * a frame later, and not at all when two thumbs overlap.
 */
export function onTile(listener) {
  const fingers = new Map();
  let answered = null;

  document.addEventListener("pointerdown", (event) => {
    const tile = event.pointerType === "touch" && event.target.closest(TILES);
    if (tile) fingers.set(event.pointerId, { tile, down: event });
    // A finger between two keys is left to its click, which the browser aims at the nearer.
    else answered = null;
  });
  document.addEventListener("pointercancel", ({ pointerId }) => fingers.delete(pointerId));
  document.addEventListener("pointerup", (event) => {
    const { tile, down } = fingers.get(event.pointerId) ?? {};
    fingers.delete(event.pointerId);
    if (!tile || apart(event, down) > SLIP_PX || isStray(event, null)) return;
    answered = event;
    listener(tile);
  });
  document.addEventListener("click", (event) => {
    const tile = event.target.closest(TILES);
    const repeats = event.detail > 0 && event.timeStamp - answered?.timeStamp < DOUBLE_TAP_MS;
    if (tile && !repeats) listener(tile);
  });
}

export const isTile = (element) => element.matches(TILES);
