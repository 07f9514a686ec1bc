// The switch's position, which every tab shares and main.js reads too, and the kept pages' language.

import { staticPath } from "../release.js";
import { read, watch, write } from "../store/storage.js";

const KEY = "offline";

export const [OFF, WANTED, ON] = [null, "wanted", "on"];

/** `WANTED` lasts until the engine has first started. The server answers until then. */
export const position = () => read(KEY);

export const setPosition = (to) => write(KEY, to);

export function onMovedElsewhere(listener) {
  watch((key) => key === KEY && listener());
}

/** The address of a kept page in this page's language. */
export const keptPage = (name) =>
  staticPath(`offline/${document.documentElement.lang}/${name}.html`);

/** The reader's languages, the best first. Not all need be ours. */
export const readersLanguages = () => [read("language"), ...navigator.languages].filter(Boolean);
