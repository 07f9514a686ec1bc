// With no service worker, as on plain http, following a link would send its address to the server.
// Such a link goes to the relay page instead, with the address in the fragment, which is not sent.

export const RELAY = new URL("../../offline/relay.html", import.meta.url);

function relayed(address) {
  const { origin, pathname, search, hash } = new URL(address);
  const direct = origin !== location.origin || ["/", RELAY.pathname].includes(pathname);
  if (direct || address.startsWith("blob:") || navigator.serviceWorker?.controller) return null;
  return `${RELAY}#${pathname}${search}${hash}`;
}

function go(address, target) {
  if (target === "_blank") return open(address, target, "noopener");
  location.assign(address);
  // From one relayed page to the next only the fragment changes, which loads nothing.
  if (location.pathname === RELAY.pathname) location.reload();
}

export function keepLinksOnDevice(isOn) {
  const follow = (event, address, target) => {
    const instead = isOn() && !event.defaultPrevented && relayed(address);
    if (!instead) return;
    event.preventDefault();
    go(instead, target);
  };
  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    if (link) follow(event, link.href, link.target);
  });
  addEventListener("submit", (event) => {
    const address = new URL(event.target.action);
    address.search = new URLSearchParams(new FormData(event.target, event.submitter));
    follow(event, address.href, event.target.target);
  });
}
