// Opening a link to a game, a move or the set-up. Any site can send a browser here, so this only
// ever adds a game.

import { hideAlert, showAlert } from "../sync/alerts.js";
import { tap } from "../sync/outbox.js";
import { ask } from "./game-panels.js";
import { openShared } from "./shared-game.js";
import { editMove } from "./shared-move.js";

const MOVE = "#move=";
/** What the club's page leads to. */
const PLACES = {
  "#backup": () => tap({ action: "backup" }),
  "#duplicate": () => tap({ action: "set-up", value: "duplicate" }),
  "#offline": showOfflineSwitch,
  "#published": () => tap({ action: "set-up", value: "published" }),
};

export async function open() {
  const { hash } = location;
  if (hash.startsWith(MOVE)) {
    await follow(hash, "/games/move/read/", { code: hash.slice(MOVE.length) }, editMove);
  } else if (hash in PLACES) {
    history.replaceState(null, "", location.pathname + location.search);
    PLACES[hash]();
  } else if (/^#game(=|%3D|$)/i.test(hash)) {
    await follow(hash, "/games/link/read/", { fragment: hash.slice(1) }, openShared);
  }
}

function showOfflineSwitch() {
  document.querySelector('[data-opens="menu"]').click();
  document.querySelector('#menu [data-unfolds="settings"]').click();
  document.querySelector('#menu [data-action="offline"]').scrollIntoView();
}

/** Have the server read a link, and give what it holds to `show`. */
async function follow(hash, path, posted, show) {
  const { refusal, ...shared } = await ask(path, posted);
  // Until now a reload would have tried again. A later link is left to its own call.
  if (location.hash !== hash) return;
  history.replaceState(null, "", location.pathname + location.search);
  hideAlert("refused");
  if (refusal) showAlert("refused", refusal);
  else show(shared);
}
