// What the room's screen follows, as it is stored at this moment.

import * as nights from "../club/nights.js";
import * as records from "../store/records.js";

/** At the end, since a page that the device answers has its whole address in the fragment. */
const NAMED = /#(game|night)=([^#]+)$/;

/**
 * The `problem`, or else the `kind` of thing, what is `posted` to have it drawn, and what stays
 * here: its `names`, and a `clock` or a `title`.
 */
export function followed() {
  const [, kind, id] = NAMED.exec(location.hash) ?? [];
  if (!kind) return { problem: "nothing" };
  try {
    const found = { game, night }[kind](decodeURIComponent(id));
    return found ? { kind, ...found } : { problem: `${kind}-gone` };
  } catch {
    return { problem: "unreadable" };
  }
}

/** The move being typed is left out, so that a key's tap changes nothing here. */
function game(id) {
  if (records.rawText(id) === null) return null;
  const record = records.load(id);
  const draft = { room: record.draft?.room, view: { round: record.draft?.view?.round } };
  const settings = { lettered_rows: records.loadSettings().lettered_rows };
  return {
    posted: { sheet: record.sheet, draft, settings },
    names: records.namesOf(record),
    clock: record.clock,
  };
}

function night(id) {
  if (nights.rawText(id) === null) return null;
  const record = nights.load(id);
  if (!record) throw new records.UnreadableError();
  const { event, room, names, title } = record;
  return { posted: { event, shows: room }, names, title };
}
