// Every request that carries a game goes through here.

const TIMEOUT_MS = 15000;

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
      values: { json: JSON.stringify(value) },
      handler: (_sender, { xhr }) => {
        reply = { status: xhr.status, text: xhr.responseText };
      },
    });
  } finally {
    sender.remove();
  }
  return reply;
}
