// The button that opens a game's screen for the room. Only the browser knows the game's id.

import { currentId } from "../sync/outbox.js";

export function attach(button) {
  button.addEventListener("click", () => {
    // A link, unlike `open`, is kept on the device when that works offline.
    const link = document.getElementById("room-link");
    link.hash = `game=${encodeURIComponent(currentId())}`;
    link.click();
  });
}
