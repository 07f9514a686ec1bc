// The round's clock as the room sees it. The first window starts it, and rings.

import { fitted, MINUTE, ROUND_CLOCK, ROUND_WARNING_MS, reading } from "../clocks/dial.js";

/** Returns the milliseconds left, or null if the clock is not running or not on the screen. */
export function showRoundClock(face, stored) {
  if (!face) return null;
  const clock = fitted(ROUND_CLOCK, stored);
  const { left, due, state, text } = reading(clock, clock.minutes * MINUTE, ROUND_WARNING_MS);
  Object.assign(face.dataset, { clock: state, due });
  face.textContent = text;
  return state === "running" ? left : null;
}
