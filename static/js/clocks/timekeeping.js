// What all the clocks share in the window that plays the game, where they are stored with it.

import * as records from "../store/records.js";
import { currentId, currentRecord } from "../sync/outbox.js";
import { fitted } from "./dial.js";

export { MINUTE, SECOND, sinceStart, ticking, written } from "./dial.js";

/** The open game's clock. */
export const readClock = (defaults, stored = currentRecord().clock) => fitted(defaults, stored);

/** Change a game's clock. Only a real change is written, or two tabs would answer each other. */
export function changeClock(defaults, change, id = currentId()) {
  if (records.rawText(id) === null) return;
  try {
    const clock = readClock(defaults, records.load(id).clock ?? null);
    const before = JSON.stringify(clock);
    change(clock);
    if (JSON.stringify(clock) !== before) {
      records.update(id, (record) => Object.assign(record, { clock }));
    }
  } catch (error) {
    if (!(error instanceof records.UnreadableError)) throw error;
  }
}

/** The round or the number of turns that the server last showed. */
export const progress = () => Number(document.querySelector("[data-progress]").dataset.progress);

/** Who took each of a classic game's latest turns, and last whose turn it is now. */
export const sides = () =>
  document.querySelector("[data-sides]").dataset.sides.split(" ").map(Number);

/** Whether the server says that nobody is on move. */
export const isHeld = () => document.querySelector("[data-held]") !== null;

/** Mark a face as ready, running or paused, and name its button to match. */
export function showState(face, state) {
  face.dataset.clock = state;
  const label = face.querySelector("[data-start]");
  const text = state === "running" ? label.dataset.pause : label.dataset.start;
  if (label.textContent !== text) label.textContent = text;
}
