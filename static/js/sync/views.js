// What an `hx-get` or `hx-post` needs here besides htmx: the phone's own answer, names, and
// another try. Its element lists `retry` among its triggers.

import { namesOf } from "../store/records.js";
import { fillNames } from "./names.js";
import { currentRecord } from "./outbox.js";
import { askStandIn, markPending } from "./transport.js";

const RETRY_MS = 1000;

/** A Wi-Fi login page, say, has no such header. */
const isOurs = (xhr) => xhr.status === 200 && xhr.getResponseHeader("Release") !== null;

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  detail.shouldSwap &&= isOurs(detail.xhr);
});

document.addEventListener("htmx:beforeRequest", async (event) => {
  const { elt: source } = event.detail;
  if (!source.matches("[hx-get], [hx-post]")) return;
  const done = markPending();
  const answered = await (fromStandIn(event) ?? fromServer(event.detail.xhr));
  fillNames(document, namesOf(currentRecord()));
  source.querySelector('[data-say="waiting"]').hidden = answered;
  if (!answered) setTimeout(() => source.isConnected && htmx.trigger(source, "retry"), RETRY_MS);
  done();
});

function fromServer(xhr) {
  return new Promise((resolve) => xhr.addEventListener("loadend", () => resolve(isOurs(xhr))));
}

function fromStandIn(event) {
  const { elt: source, target, pathInfo, requestConfig } = event.detail;
  const { verb, formData, headers } = requestConfig;
  const body = verb === "get" ? "" : String(new URLSearchParams(formData));
  const asked = askStandIn({
    method: verb.toUpperCase(),
    path: pathInfo.finalRequestPath,
    body,
    headers,
  });
  if (asked) event.preventDefault();
  return asked?.then((reply) => {
    const swapStyle = source.getAttribute("hx-swap") ?? "innerHTML";
    if (reply?.status === 200 && source.isConnected) htmx.swap(target, reply.text, { swapStyle });
    return reply?.status === 200;
  });
}
