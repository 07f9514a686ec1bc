// Every request that carries a game goes through here.

import { read, write } from "../store/storage.js";

const TIMEOUT_MS = 15000;
const QUIET_MS = 2000;

export const RELEASE = import.meta.url.split("/").at(-4);

const senders = document.body.appendChild(document.createElement("div"));
senders.hidden = true;

let offline;
let painted;
let timer;

export function loadOffline() {
  offline ??= import("../offline/switch.js");
  return offline;
}

htmx.defineExtension("json-body", {
  encodeParameters: (_xhr, parameters) => parameters.get("json"),
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  // This header would carry the address's fragment, which may hold a shared game.
  delete detail.headers["HX-Current-URL"];
  detail.headers["Content-Type"] = "application/json";
});

/** Post a JSON value. Resolves to `{status, text}`, and rejects if no answer comes. */
export async function post(path, value) {
  const json = JSON.stringify(value);
  const here = read("offline") === "on" && (await (await loadOffline()).answer(path, json));
  return here || postToServer(path, json);
}

async function postToServer(path, json) {
  // htmx queues the requests of one element and drops some, so each has a sender of its own.
  const sender = document.createElement("span");
  sender.setAttribute("hx-ext", "json-body");
  sender.setAttribute("hx-request", `{"timeout": ${TIMEOUT_MS}}`);
  senders.append(sender);
  let reply;
  try {
    await htmx.ajax("POST", path, {
      source: sender,
      values: { json },
      handler: (_sender, { xhr }) => {
        reply = { status: xhr.status, text: xhr.responseText };
        if ((xhr.getResponseHeader("Release") ?? RELEASE) !== RELEASE) reloadWhenQuiet();
      },
    });
  } finally {
    sender.remove();
  }
  return reply;
}

// A new release needs a reload, which loses nothing if a write says that all is stored.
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
