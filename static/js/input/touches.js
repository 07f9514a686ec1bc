// What browsers make of fingers: double taps, late clicks and missing clicks.

const DOUBLE_TAP_MS = 500;
/** Undo is tapped in runs, so only a brisk double tap counts as one. */
const DOUBLE_UNDO_MS = 250;
const SLIP_PX = 16;
const TILES = "[data-square], .keyboard button";
const REPEATING = `${TILES}, [data-pad], .stepper .icon, #direction, #round-before, #more-spots`;

const apart = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

/** The last tap that was let through. */
let last = null;
/** From `pointerdown`, since some versions of iOS call a finger's click a mouse's. */
let byMouse = false;

/** A swap replaces a button, so one with an action is known by that. */
function describe(event) {
  const near = event.target.closest("button, a, label, [data-square]") ?? event.target;
  const control = near.control ?? near;
  const { action, value } = control.dataset;
  const name = action ? `${action} ${control.id || value}` : control;
  return { event, control, name, repeats: control.matches(REPEATING) };
}

/** Whether this is the second half of a double tap, whatever now lies under the finger. */
function isStray(event) {
  const { control, name, repeats } = describe(event);
  if (!last || (repeats && last.repeats)) return false;
  const elapsed = event.timeStamp - last.event.timeStamp;
  if (elapsed > DOUBLE_TAP_MS) return false;
  if (name === last.name) {
    if (control.dataset.action === "undo") return elapsed < DOUBLE_UNDO_MS;
    if (control.matches("[data-commit], [data-confirm]")) return true;
    if (!control.matches("button")) return false;
  }
  // A mouse counts its clicks, and a keyboard's have a count of 0.
  const second = event.type === "pointerup" || event.detail > (byMouse ? 1 : 0);
  return second && apart(event, last.event) < SLIP_PX;
}

function guard(event) {
  if (isStray(event)) {
    event.stopPropagation();
    event.preventDefault();
  } else if (event.type === "click") {
    last = describe(event);
  }
}

// A field takes the focus, and a list drops down, before the click.
for (const type of ["mousedown", "click"]) document.addEventListener(type, guard, true);

// Two taps with typing between them are no double tap. Enter and Space may be the taps.
for (const type of ["keydown", "beforeinput"]) {
  document.addEventListener(type, ({ key }) => {
    if (key !== "Enter" && key !== " ") last = null;
  });
}

document.addEventListener("input", ({ target }) => {
  if (target.matches("[data-entry]")) last = null;
});

/**
 * Call `listener` with each square or key that is tapped, as the finger lifts. The click comes
 * a frame later, and not at all when two thumbs overlap.
 */
export function onTile(listener) {
  const fingers = new Map();
  let answered = null;

  document.addEventListener("pointerdown", (event) => {
    byMouse = event.pointerType === "mouse";
    const tile = event.pointerType === "touch" && event.target.closest(TILES);
    if (tile) fingers.set(event.pointerId, { tile, down: event });
    // A finger between two keys is left to its click, which the browser aims at the nearer.
    else answered = null;
  });
  document.addEventListener("pointercancel", ({ pointerId }) => fingers.delete(pointerId));
  document.addEventListener("pointerup", (event) => {
    const { tile, down } = fingers.get(event.pointerId) ?? {};
    fingers.delete(event.pointerId);
    if (!tile || apart(event, down) > SLIP_PX || isStray(event)) return;
    last = describe(event);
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
