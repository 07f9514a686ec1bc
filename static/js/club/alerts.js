// What the club's page has to say by itself. Its words are in templates/club/alerts.html.

import { download } from "../store/files.js";
import { backupFile } from "../store/records.js";

const byName = (name) => document.getElementById(`club-${name}`);

export function showSilence(isSilent) {
  byName("silence").hidden = !isSilent;
}

/** Show a view's refusal until it is dismissed, or take it away for none. */
export function showRefusal(sentence = "") {
  byName("refused").firstElementChild.textContent = sentence;
  byName("refused").hidden = !sentence;
}

document.addEventListener("scorekeeper:storage", ({ detail }) => {
  byName("storage").hidden = detail.saved;
});

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-back-up]")) download(...backupFile(target.dataset.backUp));
  if (target.matches(".alert [data-dismiss]")) target.closest(".alert").hidden = true;
});
