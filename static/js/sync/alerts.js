// Warnings that the browser raises by itself. Their words are in templates/live/alerts.html.

import { download } from "../store/files.js";
import { backupFile } from "../store/records.js";

const REMARK_MS = 4000;

const byName = (name) => document.getElementById(`alert-${name}`);

export function showAlert(name, detail) {
  if (detail) byName(name).querySelector("[data-detail]").textContent = detail;
  byName(name).hidden = false;
}

export function hideAlert(name) {
  byName(name).hidden = true;
}

/** Say that a stored game cannot be read, and offer its text as a file. */
export function showUnreadable(text, reason) {
  document.getElementById("download-unreadable").onclick = () =>
    download("scorekeeper-unreadable-game.json", text, "application/json");
  showAlert("unreadable", reason);
}

document.addEventListener("scorekeeper:storage", ({ detail }) => {
  byName("storage").hidden = detail.saved;
});

document.getElementById("download-backup").onclick = () => download(...backupFile());

let remarkTimer;
document.addEventListener("scorekeeper:painted", () => hideAlert("remark"));
document.addEventListener("scorekeeper:remark", ({ detail }) => {
  showAlert("remark", detail);
  clearTimeout(remarkTimer);
  remarkTimer = setTimeout(() => hideAlert("remark"), REMARK_MS);
});
