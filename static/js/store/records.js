// Stored games, one record to a key. docs/storage.md describes a record.

import * as storage from "./storage.js";

const VERSION = 1;
const GAME = "game:";
export const NIGHT = "night:";

let askedToPersist = false;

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

const isRoster = (names) =>
  Array.isArray(names) && names.every((name) => typeof (name ?? "") === "string");

/** Whether a parsed value is a record of this version. The server judges the sheet in it. */
export function isRecord(value) {
  return (
    value?.version === VERSION &&
    "sheet" in value &&
    Number.isInteger(value.revision) &&
    Array.isArray(value.taps) &&
    value.taps.every((tap) => typeof tap?.action === "string") &&
    Array.isArray(value.rosters) &&
    value.rosters.every(isRoster)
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

/** Store a game's text, readable or not. Returns whether it is saved, and not just in memory. */
export const saveRaw = (id, text) => storage.write(GAME + id, text);

export const looksEnded = ({ sheet }) => sheet?.lines?.at?.(-1)?.line === "end";

export function save(id, record) {
  // Firefox asks the player, so wait for a game that is worth keeping and no longer in play.
  if (!askedToPersist && looksEnded(record)) askToPersist();
  return saveRaw(id, JSON.stringify(record));
}

export const remove = (id) => saveRaw(id, null);

/** Ask the browser never to clear the games by itself. Resolves to whether it agrees. */
export async function askToPersist() {
  askedToPersist = true;
  return navigator.storage?.persist?.().catch(() => false);
}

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

/**
 * A backup's name, text and type, given the page's `word` for a backup. Made here, as it must work
 * when nothing more can be loaded.
 */
export function backupFile(word) {
  const saved = new Date().toISOString();
  // Among the games, a night is one that an earlier release says it has left out.
  const nights = storage.keys().filter((key) => key.startsWith(NIGHT));
  const games = [
    ...storedIds().map((id) => ({ id, text: rawText(id) })),
    ...nights.map((id) => ({ id, text: storage.read(id) })),
  ];
  const backup = { format: "scorekeeper-backup", version: 1, saved, games };
  // Pure ASCII survives any change of encoding.
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const text = JSON.stringify(backup, null, 1).replace(/[^\n -~]/g, escaped);
  return [`scorekeeper-${word}-${saved.slice(0, 10)}.json`, text, "application/json"];
}

/** The names by seat, from 0, or those of `seats`. An unnamed player has an empty one, or none. */
export function namesOf(record, seats) {
  const names = record.rosters[record.roster] ?? [];
  return seats?.map((seat) => names[seat - 1] ?? "") ?? names;
}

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

// A tab's copy of localStorage learns late what another tab wrote, so one can write over the other.
// A record therefore lists when its latest taps were made, and each tab looks for its own there.

const REMEMBER_MS = 10000;
let ownTaps = [];

const timesOf = ({ tapped }) => (Array.isArray(tapped) ? tapped : []);

export const ownTapsIn = (id) =>
  ownTaps.filter((each) => each.id === id && each.at > Date.now() - REMEMBER_MS);

export function addTap(id, record, tap) {
  // The fraction tells two tabs' taps apart.
  const at = Math.max(Date.now(), ownTaps.at(-1)?.at ?? 0) + Math.random();
  ownTaps = [...ownTapsIn(id), { id, tap, at }];
  record.tapped = timesOf(record).filter((time) => time > Date.now() - 2 * REMEMBER_MS);
  insertTap(record, tap, at, record.taps.length);
  save(id, record);
}

export function putBackLostTaps(id, record) {
  const lost = ownTapsIn(id).filter(({ at }) => !timesOf(record).includes(at));
  for (const { tap, at } of lost) {
    const later = timesOf(record).filter((time) => time > at);
    insertTap(record, tap, at, Math.max(0, record.taps.length - later.length));
  }
  if (lost.length > 0) save(id, record);
}

function insertTap(record, tap, at, place) {
  if (tap.names && tap.action !== "start") {
    // The server can undo a change of names by its number alone.
    const same = tap.names.every((name, seat) => name === (namesOf(record)[seat] ?? ""));
    const roster = same ? record.roster : record.rosters.push(tap.names) - 1;
    tap.fields = { ...tap.fields, roster: String(roster) };
  }
  record.taps.splice(place, 0, tap);
  record.tapped = [...timesOf(record), at];
}
