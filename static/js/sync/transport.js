// Every request of the page goes through here: to the server, or to whoever answers in its place.

import { RELEASE } from "../release.js";
import { reloadWhenQuiet } from "./reloading.js";

const JSON_BODY = { "Content-Type": "application/json" };

const senders = document.body.appendChild(document.createElement("div"));
senders.hidden = true;

let standIn = () => null;
let awaited = 0;

/**
 * Offer each `{method, path, body, headers}` to `answer` first. It declines with null, or gives the
 * promise of `{status, text}`. That too may come to null, and then the server is asked after all.
 */
export function routeThrough(answer) {
  standIn = answer;
}

export const askStandIn = (request) => standIn(request);

/** Mark the page as waiting, until the function that this returns is called. */
export function markPending() {
  awaited += 1;
  document.body.toggleAttribute("data-pending", true);
  return () => {
    awaited -= 1;
    if (awaited > 0) return;
    document.body.removeAttribute("data-pending");
    document.dispatchEvent(new Event("scorekeeper:settled"));
  };
}

htmx.defineExtension("json-body", {
  encodeParameters: (_xhr, parameters) => parameters.get("json"),
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  // This header would carry the address's fragment, which may hold a shared game.
  delete detail.headers["HX-Current-URL"];
});

/** Post a JSON value. Resolves to `{status, text}`, and rejects if no answer comes. */
export async function post(path, value) {
  const body = JSON.stringify(value);
  const here = await standIn({ method: "POST", path, body, headers: JSON_BODY });
  return here ?? postToServer(path, body);
}

async function postToServer(path, json) {
  // htmx queues the requests of one element and drops some, so each has a sender of its own.
  const sender = document.createElement("span");
  sender.setAttribute("hx-ext", "json-body");
  senders.append(sender);
  let reply;
  try {
    await htmx.ajax("POST", path, {
      source: sender,
      values: { json },
      headers: JSON_BODY,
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
