// Moving an open page to a new release. The game, its draft and its taps are all stored.

import { write } from "./storage.js";

const QUIET_MS = 2000;

export const RELEASE = import.meta.url.split("/").at(-3);

// A write tells whether storage holds everything.
const isSaved = () => write("probe", null);

let [midMove, paintedAt, timer] = [false, 0, 0];

document.addEventListener("scorekeeper:painted", ({ detail, timeStamp }) => {
  midMove = detail.draft.grid || detail.draft.typed || detail.draft.points;
  paintedAt = timeStamp;
});

/** Reload between moves, once `prepare` has run. */
export function reloadWhenQuiet(prepare) {
  clearInterval(timer);
  timer = setInterval(async () => {
    const busy = document.querySelector("[data-pending], dialog[open], input:focus");
    if (midMove || busy || !isSaved() || performance.now() - paintedAt < QUIET_MS) return;
    clearInterval(timer);
    await prepare?.();
    location.reload();
  }, QUIET_MS / 4);
}

/** A module that would not load cannot wait, if the server no longer has this release. */
export async function reloadIfGone() {
  const own = await fetch(import.meta.url, { cache: "no-store" }).catch(() => null);
  if (own?.status === 404 && isSaved()) location.reload();
}
