// Merging a backup's club nights into those that are stored. It only ever adds.

import { USABLE_ID } from "../library/stored-games.js";
import { NIGHT, newId } from "../store/records.js";
import { askOnce, untilAnswered } from "../sync/asking.js";
import * as nights from "./nights.js";

export const isNight = ({ id }) => id.startsWith(NIGHT);

/** Resolves to the fate of each entry, by the name under which the panel counts it. */
export async function restoreNights(entries, panel) {
  const onSilence = (isSilent) => {
    panel.querySelector('[data-say="waiting"]').hidden = !isSilent;
  };
  const known = new Set(nights.all().map(({ id }) => identity(nights.rawText(id))));
  const fates = [];
  for (const { id, text } of entries) {
    const record = nights.recordIn(text);
    const read = () =>
      untilAnswered(() => askOnce("/club/night/", { event: record.event }), onSilence);
    if (known.has(identity(text))) fates.push("present");
    else if (!record || (await read()).refusal) fates.push("unreadable");
    else {
      fates.push(add(id.slice(NIGHT.length), text));
      known.add(identity(text));
    }
  }
  return fates;
}

function add(wanted, text) {
  const isFree = USABLE_ID.test(wanted) && nights.rawText(wanted) === null;
  const id = isFree ? wanted : newId();
  if (nights.saveRaw(id, text)) return isFree ? "nights" : "beside";
  nights.saveRaw(id, null);
  return "noRoom";
}

/** The same for two records of one night at one point, whatever their ids, titles or names. */
function identity(text) {
  const record = nights.recordIn(text);
  return record ? JSON.stringify([record.created, record.event, record.waiting]) : text;
}
