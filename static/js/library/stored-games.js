// The stored games as a whole: reading them all, having them described, and adding one.

import * as records from "../store/records.js";
import { openGame, tap } from "../sync/outbox.js";
import { ask } from "./game-panels.js";

/** A backup's game or night with any other id is given a new one. */
export const USABLE_ID = /^[\w-]{1,64}$/;

const BATCH_GAMES = 25;
const REQUEST_BYTES = 512 * 1024;
// A character is at most three bytes.
const BATCH_CHARACTERS = REQUEST_BYTES / 4;

/** `{id, text, record}`, where the record is null if the text holds none that can be read. */
export function gameOf(id, text) {
  try {
    const record = JSON.parse(text);
    // Text can nest more deeply than a value can be written.
    JSON.stringify(record);
    return { id, text, record: records.isRecord(record) ? record : null };
  } catch {
    return { id, text, record: null };
  }
}

export const storedGames = () => records.storedIds().map((id) => gameOf(id, records.rawText(id)));

/** When a game's sheet was last changed, or 0 if that is not known. */
export const timeOf = ({ record }) => (typeof record?.updated === "number" ? record.updated : 0);

export const latestFirst = (games) => [...games].sort((one, other) => timeOf(other) - timeOf(one));

/** Whether a record's sheet is a game, and not a practice board or a cleared sheet. */
export const hasPlayers = (record) => Boolean(record?.sheet?.setup?.players);

/** The stored games that have players, the latest first. */
export const gamesWithPlayers = () =>
  latestFirst(storedGames().filter(({ record }) => hasPlayers(record)));

/** All that a tap would post, so that a game which can be described can also be opened. */
const contentOf = ({ sheet, draft, history, roster }) => ({ sheet, draft, history, roster });

/** The games, a batch at a time, each with what the server says of it and with its `names`. */
export async function* described(games, panel) {
  yield games.filter(({ record }) => !record).map((game) => ({ ...game, state: "unreadable" }));
  let [batch, size] = [[], 0];
  for (const game of games.filter(({ record }) => record)) {
    const length = JSON.stringify(contentOf(game.record)).length;
    if (batch.length === BATCH_GAMES || size + length > BATCH_CHARACTERS) {
      yield await describe(batch, panel);
      [batch, size] = [[], 0];
    }
    batch.push(game);
    size += length;
  }
  yield await describe(batch, panel);
}

/** All of `described` at once, in the order given. */
export async function describeAll(games, panel) {
  const byId = new Map();
  for await (const batch of described(games, panel)) {
    for (const game of batch) byId.set(game.id, game);
  }
  return games.map(({ id }) => byId.get(id));
}

// A cleared game's names are not those of its record's empty board.
const withNames = (game) => ({ ...game, names: game.record.rosters[game.roster] ?? [] });

async function describe(batch, panel) {
  if (batch.length === 0) return [];
  const games = batch.map(({ record }) => contentOf(record));
  // A proxy may turn so much away before the server can refuse it, and the list would wait for ever.
  const fits = new Blob([JSON.stringify(games)]).size <= REQUEST_BYTES;
  const reply = fits && (await ask("/games/describe/", { games }, panel));
  if (reply.games) return batch.map((game, at) => withNames({ ...game, ...reply.games[at] }));
  if (batch.length === 1) return [{ ...batch[0], state: "unreadable" }];
  // One game can get a whole request refused, and must not take the others with it.
  return (await Promise.all(batch.map((game) => describe([game], panel)))).flat();
}

/** Go to a stored game's board, whichever panel was open. A finished one is locked against Undo. */
export function showGame(id) {
  openGame(id);
  tap({ action: "view-game" });
  // The last game's result may have been scrolled.
  document.querySelector(".stage").scrollTo(0, 0);
}

/** Start from a described game, so that moves are entered as they were in it. */
export function startRematch({ id, rematch: fields, rematchSeats, names }) {
  openGame(id);
  tap({ action: "start", fields, names: rematchSeats.map((seat) => names[seat - 1] ?? "") });
}

/** Whether a game came from a link or a file, and has not been played on since. */
export const isUntouchedCopy = ({ source, created, updated }) =>
  Boolean(source) && updated === created;

/** The untouched copies from a `source`, "link" or "gcg". */
export const untouchedCopies = (source) =>
  storedGames().filter(({ record }) => record?.source === source && isUntouchedCopy(record));

/** The id of the untouched copy of this sheet, if there is one. Names count only if given. */
export function findCopy(source, sheet, names) {
  const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
  return untouchedCopies(source).find(
    ({ record }) => same(record.sheet, sheet) && (!names || same(records.namesOf(record), names)),
  )?.id;
}

/** Store a sheet as a game of its own, and return its id. */
export function addCopy(source, sheet, names = [], origin = undefined) {
  const id = records.newId();
  records.save(id, { ...records.blankRecord(), sheet, rosters: [names], source, origin });
  return id;
}
