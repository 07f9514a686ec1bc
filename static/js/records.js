// Stored games, one record to a key. docs/storage.md describes a record.

import * as storage from "./storage.js";

const VERSION = 1;
const GAME = "game:";

/** A stored game that this version cannot read, and so never writes. */
export class UnreadableError extends Error {}

// crypto.randomUUID is missing on plain http.
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function blankRecord() {
  const now = Date.now();
  return {
    version: VERSION,
    created: now,
    updated: now,
    revision: 0,
    sheet: null,
    rosters: [[]],
    roster: 0,
    draft: {},
    history: null,
    taps: [],
  };
}

/** Whether a parsed value is a record of this version. The server judges the sheet in it. */
export function isRecord(value) {
  return (
    value?.version === VERSION &&
    "sheet" in value &&
    Number.isInteger(value.revision) &&
    Array.isArray(value.taps) &&
    value.taps.every((tap) => typeof tap?.action === "string") &&
    Array.isArray(value.rosters) &&
    value.rosters.every((names) => Array.isArray(names))
  );
}

/** The stored text of a game, readable or not. */
export const rawText = (id) => storage.read(GAME + id);

/** The game's record, or a blank one if nothing is stored. Throws UnreadableError. */
export function load(id) {
  if (rawText(id) === null) return blankRecord();
  const record = storage.readJson(GAME + id);
  if (!isRecord(record)) throw new UnreadableError();
  return record;
}

export const save = (id, record) => storage.write(GAME + id, JSON.stringify(record));

export const remove = (id) => storage.write(GAME + id, null);

/** Change a record as it is stored now, so that what another tab wrote is not undone. */
export function update(id, change) {
  const record = load(id);
  change(record);
  save(id, record);
  return record;
}

export const storedIds = () =>
  storage
    .keys()
    .filter((key) => key.startsWith(GAME))
    .map((key) => key.slice(GAME.length));

/** The players' names by seat, from 0. An unnamed player has an empty one, or none. */
export const namesOf = (record) => record.rosters[record.roster] ?? [];

export const lastOpened = () => storage.read("current");

export function rememberOpened(id) {
  if (lastOpened() !== id) storage.write("current", id);
}

export const loadSettings = () => storage.readJson("settings", {});

export const saveSettings = (settings) => storage.write("settings", JSON.stringify(settings));

/** Call `listener` with a game's id whenever another tab writes that game. */
export function watch(listener) {
  storage.watch((key) => {
    if (key.startsWith(GAME)) listener(key.slice(GAME.length));
  });
}
