// The panel with the game's link and its QR code.

import { currentRecord } from "../sync/outbox.js";
import { ask, onButtons, say } from "./game-panels.js";
import { worksOnlyHere } from "./loopback.js";

export async function attach(panel) {
  const request = { sheet: currentRecord().sheet, address: `${location.origin}/` };
  const { link, qr, refusal } = await ask("/games/link/write/", request, panel);
  const picture = panel.querySelector(".qr");
  picture.hidden = !qr;
  if (refusal) {
    say(panel, "refused").textContent = refusal;
    return;
  }
  if (qr) picture.innerHTML = qr;
  say(panel, qr ? worksOnlyHere() && "local" : "long");
  panel.querySelector("input").value = link;
  panel.querySelector("[data-copy]").disabled = false;
  panel.querySelector('[data-do="send"]').hidden = !navigator.share;
  // Closing the phone's share sheet rejects, and is no error.
  onButtons(panel, { send: () => navigator.share({ url: link }).catch(() => {}) });
}
