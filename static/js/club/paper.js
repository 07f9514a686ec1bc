// The dialog for what comes out of a night or goes into one: prints, the season and tsh files.

import { copyOf } from "../library/game-panels.js";
import * as print from "./print-panel.js";
import * as season from "./season.js";
import * as tshOpen from "./tsh-open.js";
import * as tshSave from "./tsh-save.js";

const PANELS = { print, season, "tsh-open": tshOpen, "tsh-save": tshSave };

const dialog = document.getElementById("paper");

function open(name) {
  const panel = dialog.appendChild(copyOf(dialog, name));
  const clear = () => {
    panel.remove();
    document.querySelector(".printout").replaceChildren();
  };
  dialog.addEventListener("close", clear, { once: true });
  dialog.showModal();
  PANELS[name].attach(panel);
}

document.addEventListener("click", ({ target }) => {
  if (target.dataset.paper) open(target.dataset.paper);
});
dialog.querySelector(".close").addEventListener("click", () => dialog.close());
addEventListener("popstate", () => dialog.close());
