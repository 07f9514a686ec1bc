// Players' names, from a list as people type it or paste it.

import { fill } from "../library/game-panels.js";
import { keyOf, tidy } from "../library/player-names.js";

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const LINE_END = /[\n\r\u2028\u2029]/;
const SEPARATOR = /[,;，、]/;
const CELL = /\s*"[^"]*"|[^,;，、]+/g;
const NUMBER_OR_BULLET = /^(?:[(#]?\d{1,3}(?:[.):]+|\s+[-–]\s|\s)|[-–•*·▪◦])\s*/;
const QUOTED = /^["“„«] ?(.*?) ?["”“»]$/;

export const cleanName = (text) => tidy(text.replace(INVISIBLE, ""));

const hasLetters = (text) => /[\p{L}\p{Extended_Pictographic}]/u.test(text);

const isNumber = (text) => /\d/.test(text) && !hasLetters(text);
const unquoted = (text) => cleanName(text).replace(QUOTED, "$1");
const cellsOf = (line) => line.split("\t").flatMap((part) => part.match(CELL) ?? []);

/** The same for each way of writing one player: tsh has "North, Ann" and "Team_7". */
export function playerKey(name) {
  const parts = tidy(name).replaceAll("_", " ").split(",");
  return keyOf(parts.length === 2 ? parts.reverse().join(" ") : parts.join(","));
}

/** The names in a text. A first line that has one of the `headings` for a cell holds none. */
export function readNames(text, headings = []) {
  const lines = text.split(LINE_END).filter(hasLetters);
  const isHeading = (cell) => headings.map(keyOf).includes(keyOf(unquoted(cell).replace(/:$/, "")));
  const isTable = lines.length > 1;
  const hasHeader = isTable && cellsOf(lines[0]).some(isHeading);
  const rows = lines.slice(hasHeader ? 1 : 0);
  const isByRow = isTable && (hasHeader ? cellsOf(lines[0]).length > 1 : hasPlayerPerRow(rows));
  const namesIn = (row) => {
    // A spreadsheet's row is one player, whose number or rating is no part of the name.
    const cells = row.split("\t").filter(hasLetters);
    const pieces = cells
      .join(isTable ? " " : ",")
      .match(CELL)
      .filter(hasLetters);
    return isByRow ? [pieces.map(unquoted).join(", ")] : pieces;
  };
  return rows
    .flatMap(namesIn)
    .map((name) => cleanName(unquoted(cleanName(name).replace(NUMBER_OR_BULLET, ""))))
    .filter(hasLetters);
}

/** Whether lines are like "Last, First" or "Last, First, 1500", and not lists of players. */
function hasPlayerPerRow(lines) {
  const rows = lines.map((line) => line.replace(/"[^"]*"/g, "name").split(SEPARATOR));
  const split = rows.filter((cells) => cells.length > 1);
  if (split.flat().some(isNumber)) {
    const shapeOf = (cells) => cells.map((cell) => (hasLetters(cell) ? "w" : " ")).join("");
    return split.every((cells) => ["w", "ww"].includes(shapeOf(cells).trim()));
  }
  return split.length > 1 && split.every((cells) => cells.length === 2 && cells.every(hasLetters));
}

/** Have a form say which names are too long or not the only one. Returns whether any is. */
export function showNameFaults(form, names, others = []) {
  const keys = [...names, ...others].map(playerKey);
  const faults = {
    twice: names.filter((name, at) => keys.includes(playerKey(name), at + 1)),
    long: names.filter((name) => [...name].length > form.dataset.nameLength),
  };
  for (const note of form.querySelectorAll("[data-fault]")) {
    const faulty = [...new Set(faults[note.dataset.fault])];
    fill(note, { names: faulty.join(", ").slice(0, 120) }).hidden = faulty.length === 0;
  }
  return Object.values(faults).flat().length > 0;
}
