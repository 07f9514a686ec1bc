// Every request that carries a game goes through here.

import { read } from "./storage.js";
import { RELEASE, reloadWhenQuiet } from "./updates.js";

const TIMEOUT_MS = 15000;

let offline;

export function loadOffline() {
  offline ??= import("./offline/switch.js");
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
  sender.hidden = true;
  sender.setAttribute("hx-ext", "json-body");
  sender.setAttribute("hx-request", `{"timeout": ${TIMEOUT_MS}}`);
  document.body.append(sender);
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
