// What all the clocks share. A clock is time used and a start stamp, stored with its game, so it is
// right however long the page sleeps.

import * as records from "../store/records.js";
import { currentId, currentRecord } from "../sync/outbox.js";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;

/** The open game's clock. A member that is missing, or not of its default's type, is reset. */
export function readClock(defaults, stored = currentRecord().clock) {
  const fits = (value, usual) =>
    Array.isArray(usual)
      ? Array.isArray(value) && value.every(Number.isFinite)
      : typeof value === typeof usual;
  return Object.fromEntries(
    Object.entries(structuredClone(defaults)).map(([name, usual]) => [
      name,
      fits(stored?.[name], usual) ? structuredClone(stored[name]) : usual,
    ]),
  );
}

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

/** How long a clock has been running. The device's own time may have been set back meanwhile. */
export const sinceStart = ({ since }, now) => (since ? Math.max(0, now - since) : 0);

/** The round or the number of turns that the server last showed. */
export const progress = () => Number(document.querySelector("[data-progress]").dataset.progress);

/** Who took each of a classic game's latest turns, and last whose turn it is now. */
export const sides = () =>
  document.querySelector("[data-sides]").dataset.sides.split(" ").map(Number);

/** Whether the server says that nobody is on move. */
export const isHeld = () => document.querySelector("[data-held]") !== null;

/** Whole seconds, as in 2:05 and −0:30. */
export function written(seconds) {
  const size = Math.abs(seconds);
  return `${seconds < 0 ? "−" : ""}${Math.floor(size / 60)}:${String(size % 60).padStart(2, "0")}`;
}

/** Mark a face as ready, running or paused, and name its button to match. */
export function showState(face, state) {
  face.dataset.clock = state;
  const label = face.querySelector("[data-start]");
  const text = state === "running" ? label.dataset.pause : label.dataset.start;
  if (label.textContent !== text) label.textContent = text;
}

/**
 * A function that draws now, and again at each change of second. `draw` returns the milliseconds
 * left on the running clock, or null if none is running.
 */
export function ticking(draw) {
  let timer;
  const tick = () => {
    clearTimeout(timer);
    const left = draw();
    if (left !== null) timer = setTimeout(tick, ((left % SECOND) + SECOND) % SECOND || SECOND);
  };
  document.addEventListener("visibilitychange", tick);
  return tick;
}
