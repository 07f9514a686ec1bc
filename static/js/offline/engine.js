// The page's handle on worker.js.

/** A worker that says nothing for this long, while it owes an answer, has hung. */
const HUNG_MS = 120000;

const OWN_WORKER = new URL("worker.js", import.meta.url);

/**
 * Start an engine, and resolve to a function that asks it for `{status, text, refused}`. Both
 * reject with "download", "storage" or "start" when the engine is lost, and when `signal` stops it.
 */
export async function startEngine(options) {
  try {
    return await spawn(options, false);
  } catch (failure) {
    if (failure instanceof Error) throw "start";
    if (failure !== "start" || options.signal?.aborted) throw failure;
    // The saved memory or a kept file may be damaged: check them all, and start from source.
    return spawn(options, true);
  }
}

async function spawn({ url = OWN_WORKER, signal, onProgress, onList }, afresh) {
  if (signal?.aborted) throw "start";
  const worker = new Worker(url, { type: "module" });
  const waiting = [];
  let lost = null;
  let hung;
  let hasSpoken = false;

  function lose(failure) {
    lost ??= failure;
    clearTimeout(hung);
    worker.terminate();
    for (const { reject } of waiting.splice(0)) reject(lost);
  }

  function watch() {
    clearTimeout(hung);
    if (waiting.length > 0) hung = setTimeout(lose, HUNG_MS, "start");
  }

  function send(message) {
    if (lost) return Promise.reject(lost);
    return new Promise((resolve, reject) => {
      waiting.push({ resolve, reject });
      worker.postMessage(message);
      watch();
    });
  }

  signal?.addEventListener("abort", () => lose("start"));
  worker.onerror = (event) => {
    event.preventDefault();
    // A script that could not be fetched gives an event with no message.
    lose(hasSpoken || event.message ? "start" : "download");
  };
  worker.onmessage = ({ data }) => {
    hasSpoken = true;
    if (data.failure) lose(data.failure);
    else if (data.progress) onProgress?.(data.progress);
    else if (data.list) onList?.();
    else if (data.ready || data.reply) waiting.shift()?.resolve(data.reply);
    watch();
  };

  await send({ afresh });
  const language = { "Accept-Language": document.documentElement.lang };
  return (method, path, body = "", headers = {}) =>
    send({ method, url: new URL(path, location).href, body, headers: { ...language, ...headers } });
}
