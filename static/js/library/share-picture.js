// The result's button that sends a picture of the scores and the final board, or saves it.

import { download } from "../store/files.js";
import { namesOf } from "../store/records.js";
import { currentRecord } from "../sync/outbox.js";
import { ask } from "./game-panels.js";
import { drawResult } from "./picture.js";

const TYPE = "image/png";

export async function attach(button) {
  // Asked for now, as a phone opens its share sheet only just after a tap.
  const request = { games: [{ sheet: currentRecord().sheet, with_board: true }] };
  const [game] = (await ask("/games/describe/", request, button)).games ?? [];
  if (!game?.players) return;
  button.addEventListener("click", () => {
    drawResult(contentOf(button.closest(".result"), game)).toBlob(share, TYPE);
  });
  button.disabled = false;
}

function contentOf(result, { players, board }) {
  const sentence = (selector) =>
    result.querySelector(selector)?.textContent.replace(/\s+/g, " ").trim();
  const names = namesOf(currentRecord());
  // A name on the page may be cut, but only the page knows what to call a player without one.
  const nameAt = (seat) => names[seat - 1] || sentence(`[data-player="${seat}"]`);
  const labelled = ({ seat, left }) =>
    left ? `${nameAt(seat)} (${sentence(`[data-left="${seat}"]`)})` : nameAt(seat);
  return {
    heading: sentence("#result-heading"),
    players: players.map((player) => ({ ...player, name: labelled(player) })),
    remarks: ["[data-best]", ".lead > :not([hidden], [data-if=none])"].flatMap(
      (selector) => sentence(selector) ?? [],
    ),
    board,
    date: new Date(currentRecord().updated),
  };
}

async function share(picture) {
  const name = `scorekeeper-${new Date().toISOString().slice(0, 10)}.png`;
  const files = [new File([picture], name, { type: TYPE })];
  try {
    if (navigator.canShare?.({ files })) return await navigator.share({ files });
  } catch (error) {
    // The player closed the share sheet.
    if (error.name === "AbortError") return;
  }
  download(name, picture, TYPE);
}
