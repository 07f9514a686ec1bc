// Opening a game link. Any site can send a browser here, so this only ever adds a game.

import { hideAlert, showAlert } from "../sync/alerts.js";
import { currentId, currentRecord } from "../sync/outbox.js";
import { ask } from "./game-panels.js";
import { editMove, MOVE_FRAGMENT } from "./shared-move.js";
import { addCopy, findCopy, showGame, untouchedCopies } from "./stored-games.js";

/** Past this many, a further copy needs the player's consent, so that no site can fill the list. */
const COPIES_UNASKED = 10;

export async function open() {
  const { hash } = location;
  if (hash.startsWith(MOVE_FRAGMENT)) return editMove(hash);
  if (!/^#game(=|%3D|$)/i.test(hash)) return;
  const { sheet, note, question, refusal } = await ask("/games/link/read/", {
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
  const known = findCopy("link", sheet);
  if (!known && untouchedCopies("link").length >= COPIES_UNASKED && !confirm(question)) return;
  if (known !== currentId() && currentRecord().sheet?.setup?.players) showAlert("refused", note);
  showGame(known ?? addCopy("link", sheet));
}
