// What a player with stored games is offered. It is loaded once there are any, and ahead of the
// set-up form, so that the form is drawn with its names and does not grow afterwards.

import { offerNames } from "./earlier-players.js";
import { offerGame } from "./welcome-back.js";

function offer() {
  offerNames(document.querySelector(".earlier-players"));
  offerGame(document.querySelector(".welcome .offer"));
}

document.addEventListener("scorekeeper:painted", offer);
offer();
