// The note which says that the open game is a copy of a shared one.

import { showCase } from "./game-panels.js";

let shown;

/** Show one of the cases of templates/library/copy_note.html. */
export function showCopyNote(note, name) {
  shown?.remove();
  shown = showCase(note, name);
  document.querySelector(".play > .alerts").append(note);
}

// It lies over the board, so it goes as soon as the players turn to the game.
function dismiss({ target, key }) {
  if (!shown?.contains(target) && !["Tab", "Shift"].includes(key)) shown?.remove();
}

for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, dismiss);
