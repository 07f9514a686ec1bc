// "Edit this move": a shared move as typed words, on a practice board of its own.

import * as records from "../store/records.js";
import { hideAlert, showAlert } from "../sync/alerts.js";
import { openGame } from "../sync/outbox.js";
import { ask } from "./game-panels.js";
import { addCopy, untouchedCopies } from "./stored-games.js";

export const MOVE_FRAGMENT = "#move=";

export async function editMove(hash) {
  const { sheet, draft, refusal } = await ask("/games/move/read/", {
    code: hash.slice(MOVE_FRAGMENT.length),
  });
  // Until now a reload would have tried again. A later link is left to its own call.
  if (location.hash !== hash) return;
  history.replaceState(null, "", location.pathname + location.search);
  hideAlert("refused");
  if (refusal) {
    showAlert("refused", refusal);
    return;
  }
  // This board replaces that of the last shared move, so that they do not pile up.
  for (const { id } of untouchedCopies("move")) records.remove(id);
  const id = addCopy("move", sheet);
  records.update(id, (record) => Object.assign(record, { draft }));
  openGame(id);
}
