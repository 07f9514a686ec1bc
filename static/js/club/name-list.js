// Players' names, from a list as people type it or paste it.

import { fill } from "../library/game-panels.js";
import { keyOf, tidy } from "../library/player-names.js";

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const LINE_END = /[\n\r\u2028\u2029]/;
const SEPARATOR = /[,;，、]/;
const NUMBER_OR_BULLET = /^(?:[(#]?\d{1,3}(?:[.):]+|\s+[-–]\s|\s)|[-–•*·▪◦])\s*/;
const QUOTED = /^["“](.*)["”]$/;

export const cleanName = (text) => tidy(text.replace(INVISIBLE, ""));

const hasLetters = (text) => /[\p{L}\p{Extended_Pictographic}]/u.test(text);

/** The names in a text. Where most lines have one comma and none has more, each is "Last, First". */
export function readNames(text) {
  const lines = text.split(LINE_END).filter(hasLetters);
  const pieces = (line) => line.replace(/"[^"]*"/g, "name").split(SEPARATOR);
  const hasComma = lines.filter((line) => pieces(line).length > 1);
  const isSurnameFirst =
    hasComma.length > 1 &&
    hasComma.every((line) => pieces(line).length === 2 && pieces(line).every(hasLetters));
  const namesIn = (line) => {
    // A spreadsheet's row is one player, whose number or rating is no part of the name.
    const cells = line.split("\t").filter(hasLetters);
    const row = cells.join(lines.length > 1 ? " " : ",");
    return isSurnameFirst ? [row] : row.match(/\s*"[^"]*"|[^,;，、]+/g);
  };
  return lines
    .flatMap(namesIn)
    .map((name) => cleanName(cleanName(name).replace(NUMBER_OR_BULLET, "").replace(QUOTED, "$1")))
    .filter(hasLetters);
}

/** Have a form say which names are too long or not the only one. Returns whether any is. */
export function showNameFaults(form, names, others = []) {
  const keys = [...names, ...others].map(keyOf);
  const faults = {
    twice: names.filter((name, at) => keys.includes(keyOf(name), at + 1)),
    long: names.filter((name) => [...name].length > form.dataset.nameLength),
  };
  for (const note of form.querySelectorAll("[data-fault]")) {
    const faulty = [...new Set(faults[note.dataset.fault])];
    fill(note, { names: faulty.join(", ").slice(0, 120) }).hidden = faulty.length === 0;
  }
  return Object.values(faults).flat().length > 0;
}
