// The panel that saves and restores a backup.

import { download } from "../store/files.js";
import { askToPersist, backupFile } from "../store/records.js";
import { onButtons, onFile, say, showCase } from "./game-panels.js";
import { MOST_BYTES, readBackup, restore } from "./restore.js";

export function attach(panel) {
  onButtons(panel, {
    save: ({ dataset }) => download(...backupFile(dataset.file)),
    persist: async () => showPersistence(panel, (await askToPersist()) ? "granted" : "refused"),
  });
  onFile(panel, MOST_BYTES, (bytes) => restoreFrom(bytes, panel));
  navigator.storage?.persisted?.().then((granted) => granted && showPersistence(panel, "granted"));
}

function showPersistence(panel, state) {
  showCase(panel, state);
  panel.querySelector('[data-do="persist"]').disabled = state === "granted";
}

async function restoreFrom(bytes, panel) {
  say(panel, "working");
  const { games, refusal } = bytes ? await readBackup(bytes) : { refusal: "tooLarge" };
  say(panel, refusal ?? "working");
  if (refusal) return;
  const counts = await restore(games, panel);
  const isEmpty = Object.values(counts).every((count) => count === 0);
  for (const cell of say(panel, "restored").querySelectorAll("[data-count]")) {
    const { count } = cell.dataset;
    cell.textContent = counts[count];
    cell.parentElement.hidden = counts[count] === 0 && !(isEmpty && count === "added");
  }
}
