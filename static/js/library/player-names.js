// Players' names across games: when two are one player, and how they are cut and listed.

const LIST = new Intl.ListFormat(document.documentElement.lang);
/** Names with this many first letters in common could be cut down to the same. */
const ALIKE = 5;
const ALWAYS_FITS = 10;
const KEPT_START = 2;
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

/** Long names that begin alike lose their middle, so that they differ however they are cut. */
export function shortNames(names) {
  const spelt = Array.from(names, (name) => [...tidy(name)]);
  return spelt.map((letters) => {
    const alike = Math.max(...spelt.map((other) => letters.findIndex((at, n) => at !== other[n])));
    if (letters.length <= ALWAYS_FITS || alike < ALIKE) return letters.join("");
    return [...letters.slice(0, KEPT_START), "…", ...letters.slice(alike)].join("");
  });
}
