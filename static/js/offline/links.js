// With no service worker, as on plain http, following a link would send its address to the server.
// Such a link goes to the relay page instead, with the address in the fragment, which is not sent.

import { download } from "../store/files.js";
import { keptPage } from "./state.js";

const RELAY = new URL(keptPage("relay"), location);

function relayed(address) {
  const { origin, pathname, search, hash } = new URL(address);
  const direct = origin !== location.origin || pathname === "/" || pathname.startsWith("/static/");
  if (direct || navigator.serviceWorker?.controller) return null;
  return `${RELAY}#${pathname}${search}${hash}`;
}

function go(address, target) {
  if (target === "_blank") return open(address, target, "noopener");
  location.assign(address);
  // From one relayed page to the next only the fragment changes, which loads nothing.
  if (location.pathname === RELAY.pathname) location.reload();
}

/** Chrome's downloads pass the service worker by. */
async function saveKeptFile(event, link) {
  event.preventDefault();
  const file = await (await fetch(link.href)).blob();
  download(link.download || link.pathname.split("/").at(-1), file, file.type);
}

/** `here` is the address that the page stands for, to which a form with no action goes. */
export function keepLinksOnDevice(isOn, here = location.href) {
  const follow = (event, address, target) => {
    const instead = isOn() && !event.defaultPrevented && relayed(address);
    if (!instead) return;
    event.preventDefault();
    go(instead, target);
  };
  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    if (!link?.href.startsWith(location.origin)) return;
    if (!link.hasAttribute("download")) follow(event, link.href, link.target);
    else if (isOn()) saveKeptFile(event, link);
  });
  addEventListener("submit", (event) => {
    const address = new URL(event.target.getAttribute("action") ?? "", here);
    address.search = new URLSearchParams(new FormData(event.target, event.submitter));
    follow(event, address.href, event.target.target);
  });
}
