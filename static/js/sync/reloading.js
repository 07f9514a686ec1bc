// Moving an open page to a new release.

import { write } from "../store/storage.js";

const QUIET_MS = 2000;

let painted;
let timer;

// A reload loses nothing if a write says that all is stored.
const isSaved = () => write("probe", null);

document.addEventListener("scorekeeper:painted", (event) => {
  painted = event;
});

/** Reload between moves, once `prepare` has run. */
export function reloadWhenQuiet(prepare) {
  clearInterval(timer);
  timer = setInterval(async () => {
    const { grid, typed, points } = painted?.detail.draft ?? {};
    const busy = document.querySelector("[data-pending], dialog[open], input:focus");
    if (grid || typed || points || busy || !isSaved()) return;
    if (performance.now() - painted?.timeStamp < QUIET_MS) return;
    clearInterval(timer);
    await prepare?.();
    location.reload();
  }, QUIET_MS / 4);
}

/** Reload now, if the server no longer has this release's modules. */
export async function reloadIfGone() {
  const own = await fetch(import.meta.url, { cache: "no-store" }).catch(() => null);
  if (own?.status === 404 && isSaved()) location.reload();
}
