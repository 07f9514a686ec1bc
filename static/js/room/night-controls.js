// In the organiser's window: open a night's screen for the room, and choose what it shows.

import * as nights from "../club/nights.js";
import { openId } from "../club/place.js";

const link = document.getElementById("room-link");
const choice = document.getElementById("room-shows");

/** The choice is offered once the night has had a screen. */
function showChoice() {
  const { room } = nights.load(openId()) ?? {};
  link.hash = `night=${encodeURIComponent(openId())}`;
  choice.hidden = !room;
  choice.value = room === "standings" ? room : "pairings";
}

const choose = () =>
  nights.update(openId(), (record) => Object.assign(record, { room: choice.value }));

link.addEventListener("click", choose);
choice.addEventListener("change", choose);
document.addEventListener("scorekeeper:moved", showChoice);
document.addEventListener("scorekeeper:night-saved", showChoice);
nights.watch(showChoice);
showChoice();
