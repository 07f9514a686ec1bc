// The dialog for what comes out of a night or goes into one: prints, the season and tsh files.

import { copyOf } from "../library/game-panels.js";
import * as nights from "./nights.js";
import { awaitBack } from "./place.js";
import * as print from "./print-panel.js";
import * as season from "./season.js";
import * as tshOpen from "./tsh-open.js";
import * as tshSave from "./tsh-save.js";

const PANELS = { print, season, "tsh-open": tshOpen, "tsh-save": tshSave };

const dialog = document.getElementById("paper");

/** The panel's name, and what ends it. */
let shown;

function show(name) {
  shown?.life.abort();
  shown = { name, life: new AbortController() };
  const { signal } = shown.life;
  const panel = dialog.appendChild(copyOf(dialog, name));
  signal.addEventListener("abort", () => {
    panel.remove();
    document.querySelector(".printout").replaceChildren();
  });
  PANELS[name].attach(panel, signal);
}

/** A result may have been on its way, or come from another tab. Nothing is made from before it. */
function refresh() {
  if (dialog.open && shown.name !== "tsh-open") show(shown.name);
}

document.addEventListener("click", ({ target }) => {
  if (!target.dataset.paper) return;
  show(target.dataset.paper);
  dialog.showModal();
  awaitBack();
});
dialog.querySelector(".close").addEventListener("click", () => dialog.close());
dialog.addEventListener("close", () => dialog.open || shown.life.abort());
document.addEventListener("scorekeeper:night-saved", refresh);
nights.watch(refresh);
