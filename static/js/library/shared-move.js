// "Edit this move": a shared move as typed words, on a practice board of its own.

import * as records from "../store/records.js";
import { openGame } from "../sync/outbox.js";
import { addCopy, untouchedCopies } from "./stored-games.js";

export function editMove({ sheet, draft }) {
  // This board replaces that of the last shared move, so that they do not pile up.
  for (const { id } of untouchedCopies("move")) records.remove(id);
  const id = addCopy("move", sheet);
  records.update(id, (record) => Object.assign(record, { draft }));
  openGame(id);
}
