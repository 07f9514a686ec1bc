// Answers from the files that worker.js has kept, and does nothing else: browsers stop a service
// worker between turns, so the engine cannot live here. Pages of every release share this one.

// Classic, as not every browser has service workers as modules. store.js has these names too.
const KEPT = { cacheName: "scorekeeper" };
const ADOPTED = "/offline/adopted";
const LANGUAGES = "/offline/languages";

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

const keptText = async (url) => (await caches.match(url, KEPT))?.text();

/** The board, or else the page that has the engine answer the address. */
async function keptPage({ url }) {
  const [release, readers] = await Promise.all([ADOPTED, LANGUAGES].map(keptText));
  if (!release) return;
  const { pathname, searchParams } = new URL(url);
  const page = pathname === "/" ? "board" : "relay";
  const languages = [searchParams.get("lang"), ...(readers?.split(",") ?? navigator.languages)];
  const folders = languages.filter(Boolean).map((each) => `${each.toLowerCase().split("-")[0]}/`);
  // The last is English, and all that a release with no languages has.
  for (const folder of [...folders, ""]) {
    const kept = await caches.match(`/static/${release}/offline/${folder}${page}.html`, KEPT);
    if (kept) return kept;
  }
}
