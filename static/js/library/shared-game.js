// Choosing the copy in which a shared game is opened.

import { currentId, currentRecord } from "../sync/outbox.js";
import { showCopyNote } from "./copy-note.js";
import { elementOf, onButtons } from "./game-panels.js";
import {
  addCopy,
  findCopy,
  gamesWithPlayers,
  hasPlayers,
  isUntouchedCopy,
  showGame,
  untouchedCopies,
} from "./stored-games.js";

/** Past this many, a further copy needs the player's consent, so that no site can fill the list. */
const COPIES_UNASKED = 10;

/** Go to the copy of a link's game that has been played on, or else to one that has not. */
export function openShared(shared) {
  const inPlay = gamesWithPlayers().find(
    ({ record }) => record.origin === shared.origin && !isUntouchedCopy(record),
  );
  if (!inPlay) return openFresh(shared);
  const note = elementOf(shared.html);
  onButtons(note, { fresh: () => openFresh(shared) });
  showGame(inPlay.id);
  showCopyNote(note, "in-play");
}

function openFresh({ sheet, origin, html, question }) {
  const known = findCopy("link", sheet);
  if (!known && untouchedCopies("link").length >= COPIES_UNASKED && !confirm(question)) return;
  const leavesAGame = known !== currentId() && hasPlayers(currentRecord());
  showGame(known ?? addCopy("link", sheet, [], origin));
  showCopyNote(elementOf(html), leavesAGame ? "beside" : "copy");
}
