// From a finished game that is only being looked at, back to the one that is running.

import { looksEnded } from "../store/records.js";
import { gamesWithPlayers, showGame } from "./stored-games.js";

const running = () => gamesWithPlayers().find(({ record }) => !looksEnded(record));

export function attach(button) {
  button.hidden = !running();
  button.addEventListener("click", () => running() && showGame(running().id));
}
