// Text that has been typed but that the night has not taken, by the id of its field. It has a key
// of its own, so that a keystroke never writes the night.

import { readJson, write } from "../store/storage.js";

const storageKey = (id) => `typed:${id}`;

export const typedIn = (id) => ({ ...readJson(storageKey(id), {}) });

export const keepTyped = (id, typed) =>
  write(storageKey(id), Object.keys(typed).length > 0 ? JSON.stringify(typed) : null);

/** The ids of the scores among them, as the views take them. */
export const unsavedScores = (id) =>
  Object.keys(typedIn(id))
    .filter((field) => field.startsWith("score-"))
    .join(" ");

/** Forget what a change has taken, but not what has been typed over it since. */
export function forgetTaken(id, taken = {}) {
  const rest = Object.entries(typedIn(id)).filter(([field, text]) => taken[field] !== text);
  keepTyped(id, Object.fromEntries(rest));
}
