// Stands in for any page but the board: has the engine render the address, then becomes that page.

import { startEngine } from "./engine.js";
import { keepLinksOnDevice } from "./links.js";
import { onChoice, say } from "./notices.js";
import { OFF, readersLanguages, setPosition } from "./state.js";
import { forgetAll } from "./store.js";

const inFragment = location.pathname.startsWith("/static/");
const { pathname, search, hash } = new URL(
  inFragment ? location.hash.slice(1) || "/" : location.href,
  location.origin,
);
const address = location.origin + pathname + search;

async function rendered() {
  const running = new AbortController();
  try {
    const ask = await startEngine({ signal: running.signal });
    return (await ask("GET", address, "", { "Accept-Language": readersLanguages().join() })).text;
  } finally {
    running.abort();
  }
}

function become(html) {
  // Unlike a swap, this runs the page's own scripts and gives it its own load event.
  document.open();
  document.write(html);
  document.close();
  keepLinksOnDevice(() => true, address);
  if (hash)
    addEventListener("load", () => document.getElementById(hash.slice(1))?.scrollIntoView());
  // The browser takes going back to another relayed page for a move within this one.
  if (inFragment)
    addEventListener("hashchange", () => location.hash[1] === "/" && location.reload());
}

onChoice({
  retry: () => location.reload(),
  leave: async () => {
    setPosition(OFF);
    await forgetAll();
    location.replace(address);
  },
});
rendered().then(become, say);
