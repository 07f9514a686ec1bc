// Word lists, each fetched when a view first tries to open it.

import { download, keptBytes } from "./download.js";
import { writeFiles } from "./python.js";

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

  /** Resolves to whether the list is now in place. */
  async function put(path, source) {
    const bytes = await source(lists[path]).catch(() => null);
    if (bytes) writeFiles(files, [[path, bytes]]);
    return Boolean(bytes);
  }

  async function keepTrying(path, attempt) {
    while (!(await attempt)) attempt = pause(RETRY_MS).then(() => put(path, download));
    onLate();
  }

  async function supply(path) {
    if (await put(path, keptBytes)) return true;
    const attempt = put(path, download);
    const came = await Promise.race([attempt, pause(PATIENCE_MS)]);
    if (!came) keepTrying(path, attempt);
    return came;
  }

  return async () => (await Promise.all(missed.splice(0).map(supply))).includes(true);
}
