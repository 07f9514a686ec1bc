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
 * promise of a reply. That too may come to null, and then the server is asked after all.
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

htmx.defineExtension("raw-body", {
  encodeParameters: (_xhr, parameters) => parameters.get("body"),
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  // This header would carry the address's fragment, which may hold a shared game.
  delete detail.headers["HX-Current-URL"];
  detail.headers["Accept-Language"] = document.documentElement.lang;
});

/**
 * Post a JSON value. Resolves to `{status, text, refused, foreign}`, and rejects if no reply comes.
 * A status proves nothing, as a proxy may send any: only what is `refused` is a view's refusal.
 */
export async function post(path, value) {
  const body = JSON.stringify(value);
  const here = await standIn({ method: "POST", path, body, headers: JSON_BODY });
  return here ?? postByHtmx(path, body);
}

async function postByHtmx(path, body) {
  // htmx queues the requests of one element and drops some, so each has a sender of its own.
  const sender = document.createElement("span");
  sender.setAttribute("hx-ext", "raw-body");
  senders.append(sender);
  let reply;
  try {
    await htmx.ajax("POST", path, {
      source: sender,
      values: { body },
      headers: JSON_BODY,
      handler: (_sender, { xhr }) => {
        const release = xhr.getResponseHeader("Release");
        const refused = xhr.getResponseHeader("Scorekeeper-Refusal") !== null;
        reply = { status: xhr.status, text: xhr.responseText, refused, foreign: !release };
        if (release && release !== RELEASE) reloadWhenQuiet();
      },
    });
  } finally {
    sender.remove();
  }
  return reply;
}
