// Word lists, each fetched when a view first tries to open it.

import { download, keptBytes } from "./download.js";
import { writeFile } from "./python.js";

/** How long the first tap that wants a list may wait for the network. No later tap waits. */
const PATIENCE_MS = 1500;
const RETRY_MS = 5000;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Watch Pyodide's files for missing lists. Returns a function that resolves to whether one that
 * was missed has come since. `onLate` hears of a list that came after that was answered.
 */
export function watchLists(files, lists, onLate) {
  const unasked = new Set(Object.keys(lists));
  const missed = [];
  const open = files.open;
  files.open = (path, ...rest) => {
    if (unasked.delete(path)) missed.push(path);
    return open(path, ...rest);
  };

  async function fetchUntilItComes(path) {
    for (;;) {
      const bytes = await download(lists[path]).catch(() => null);
      if (bytes) return writeFile(files, path, new Uint8Array(bytes));
      await pause(RETRY_MS);
    }
  }

  async function supply(path) {
    const kept = await keptBytes(lists[path]);
    if (kept) {
      writeFile(files, path, new Uint8Array(kept));
      return true;
    }
    const coming = fetchUntilItComes(path).then(() => true);
    const came = await Promise.race([coming, pause(navigator.onLine ? PATIENCE_MS : 0)]);
    if (!came) coming.then(onLate);
    return came;
  }

  return async () => (await Promise.all(missed.splice(0).map(supply))).includes(true);
}
