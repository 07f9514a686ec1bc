// Start the club's page, and show the section that this tab is at.

import "./offline.js";
import { keepLanguage } from "../language.js";
import { showRefusal } from "./alerts.js";
import { reasons, showList } from "./list.js";
import { openNewNightForm } from "./new-night.js";
import { openNightScreen } from "./night.js";
import * as nights from "./nights.js";
import { openId, openList, openNewNight, section } from "./place.js";
import { closePanel, reset, show } from "./screen.js";

const OPENERS = { nights: showList, new: openNewNightForm, night: openNightScreen };

let shown;

function showSection() {
  if (openId() && (!nights.load(openId()) || reasons.has(openId()))) history.replaceState({}, "");
  closePanel();
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  if (shown === (openId() ?? section())) return;
  shown = openId() ?? section();
  showRefusal();
  reset();
  for (const id of Object.keys(OPENERS)) document.getElementById(id).hidden = id !== section();
  OPENERS[section()]();
}

nights.watch((id) => {
  if (section() === "nights") showList();
  else if (id === openId()) (nights.load(id) ? show : showSection)();
});

document.addEventListener("scorekeeper:night-saved", () => section() === "nights" && showList());
document.addEventListener("scorekeeper:moved", showSection);
document.addEventListener("scorekeeper:unreadable", ({ detail }) => {
  reasons.set(openId(), detail);
  showSection();
});
document.addEventListener("click", ({ target }) => {
  ({ list: openList, new: openNewNight })[target.dataset.go]?.();
});
if (keepLanguage()) showSection();
