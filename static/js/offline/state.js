// The switch's position, which every tab shares. main.js reads it too.

import { read, watch, write } from "../store/storage.js";

const KEY = "offline";

export const [OFF, WANTED, ON] = [null, "wanted", "on"];

/** `WANTED` lasts until the engine has first started. The server answers until then. */
export const position = () => read(KEY);

export const setPosition = (to) => write(KEY, to);

export function onMovedElsewhere(listener) {
  watch((key) => key === KEY && listener());
}
