// Opening a game link. Any site can send a browser here, so this only ever adds a game.

import { hideAlert, showAlert } from "../sync/alerts.js";
import { ask } from "./game-panels.js";
import { openShared } from "./shared-game.js";
import { editMove, MOVE_FRAGMENT } from "./shared-move.js";

export async function open() {
  const { hash } = location;
  if (hash.startsWith(MOVE_FRAGMENT)) return editMove(hash);
  if (!/^#game(=|%3D|$)/i.test(hash)) return;
  const { refusal, ...shared } = await ask("/games/link/read/", {
    fragment: hash.slice(1),
  });
  // Until now a reload would have tried again. A later link is left to its own call.
  if (location.hash !== hash) return;
  history.replaceState(null, "", location.pathname + location.search);
  hideAlert("refused");
  if (refusal) {
    showAlert("refused", refusal);
    return;
  }
  openShared(shared);
}
