// Answers from the files that worker.js has kept, and does nothing else: browsers stop a service
// worker between turns, so the engine cannot live here. Pages of every release share this one.

// Classic, as not every browser has service workers as modules. store.js has these names too.
const KEPT = { cacheName: "scorekeeper" };
const ADOPTED = "/offline/adopted";

addEventListener("install", (event) => {
  // Without a route, Chrome asks the server for a page while this worker wakes, in case it is
  // needed, and the address of a shared move holds the move.
  event.addRoutes?.({ condition: { urlPattern: new URLPattern({}) }, source: "fetch-event" });
  self.skipWaiting();
});
addEventListener("message", (event) => event.waitUntil(self.clients.claim()));

addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});

async function respond(request) {
  const isPage =
    request.mode === "navigate" && !new URL(request.url).pathname.startsWith("/static/");
  const kept = isPage ? keptPage(request) : caches.match(request.url, KEPT);
  return (await kept) ?? fetch(request);
}

/** The board, or else the page that has the engine answer the address. */
async function keptPage({ url }) {
  const release = await (await caches.match(ADOPTED, KEPT))?.text();
  const page = new URL(url).pathname === "/" ? "board" : "relay";
  return release && caches.match(`/static/${release}/offline/${page}.html`, KEPT);
}
