// Players' names across games: when two are one player, and how they are cut and listed.

import { shortened } from "../sync/names.js";
import { LANGUAGE } from "./locale.js";

const LIST = new Intl.ListFormat(LANGUAGE);
const ALWAYS_FITS = 10;
const KEPT_IN_A_LIST = 7;

export const tidy = (name) => (name ?? "").normalize("NFC").trim().replace(/\s+/g, " ");

/** Capitals and spacing do not make another player. */
export const keyOf = (name) => tidy(name).toLowerCase();

/** As in "North and South", with each name cut so that a long one leaves room for the next. */
export const listOf = (names) => LIST.format(shortNames(names).map(cut));

function cut(name) {
  const letters = [...name];
  return letters.length > ALWAYS_FITS ? `${letters.slice(0, KEPT_IN_A_LIST).join("")}…` : name;
}

/** For rows and chips, which are not measured: only a long name is shortened. */
export function shortNames(names) {
  const all = Array.from(names, tidy);
  return all.map((name) => ([...name].length > ALWAYS_FITS ? shortened(name, all) : name));
}
