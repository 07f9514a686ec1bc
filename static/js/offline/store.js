// What working offline keeps on the device: files by address, and the engine's saved memory.

const NAME = "scorekeeper";
const ADOPTED = "/offline/adopted";
const LANGUAGES = "/offline/languages";
const IN_USE = "scorekeeper release ";

/** Plain http has no such cache. There, the browser's ordinary one is all that keeps files. */
export const keepsFiles = "caches" in globalThis;

export const keptFile = (url) => globalThis.caches?.match(url, { cacheName: NAME });

const openFiles = () => globalThis.caches?.open(NAME);

export const keepFile = async (url, response) => (await openFiles())?.put(url, response);

export const dropFile = async (url) => (await openFiles())?.delete(url);

/** Have the service worker open this release from now on. One write, so never half of it. */
export const adopt = (release) => keepFile(ADOPTED, new Response(release));

/** Tell the service worker, which cannot read localStorage, which board to open. */
export const keepLanguages = (languages) => keepFile(LANGUAGES, new Response(languages.join()));

// IndexedDB, unlike the cache, exists on plain http too.
function memories(mode, use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(NAME);
    opening.onupgradeneeded = () => opening.result.createObjectStore("memory");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("memory", mode);
      const request = use(transaction.objectStore("memory"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

const piped = (blob, stream) => new Response(blob.stream().pipeThrough(stream));

/** The memory of this release's engine just after it started, if that was saved. */
export async function savedMemory(release) {
  const packed = await memories("readonly", (store) => store.get(release));
  return packed && piped(new Blob([packed]), new DecompressionStream("gzip")).arrayBuffer();
}

export async function saveMemory(release, bytes) {
  const packed = await piped(new Blob([bytes]), new CompressionStream("gzip")).arrayBuffer();
  await memories("readwrite", (store) => store.put(packed, release));
}

/** Keep other tabs from clearing this release away, for as long as the caller lives. */
export function holdRelease(release) {
  navigator.locks?.request(IN_USE + release, { mode: "shared" }, () => new Promise(() => {}));
}

/** Free the space of other releases, unless one is running or is the one that opens. */
export async function keepOnly(release, urls) {
  const { held = [] } = (await navigator.locks?.query()) ?? {};
  if (held.some(({ name }) => name.startsWith(IN_USE) && name !== IN_USE + release)) return;
  if (((await (await keptFile(ADOPTED))?.text()) ?? release) !== release) return;
  const wanted = new Set([ADOPTED, LANGUAGES, ...urls]);
  for (const { url } of (await (await openFiles())?.keys()) ?? []) {
    if (!wanted.has(new URL(url).pathname)) await dropFile(url);
  }
  await memories("readwrite", (store) => {
    store.delete(IDBKeyRange.upperBound(release, true));
    return store.delete(IDBKeyRange.lowerBound(release, true));
  });
}

/** Free all the space, and leave pages to the server. Games are stored elsewhere. */
export async function forgetAll() {
  await globalThis.caches?.delete(NAME);
  await (await navigator.serviceWorker?.getRegistration())?.unregister();
  await new Promise((resolve) => {
    const deleting = indexedDB.deleteDatabase(NAME);
    deleting.onsuccess = deleting.onerror = resolve;
  });
}
