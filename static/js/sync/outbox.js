// The one ordered queue of taps. A tap is stored with its game before it is sent, and leaves the
// queue in the same write that stores its answer. The server keeps nothing, so sending a tap
// again is always safe, and so is a reload, a lost reply or a second tab.

import * as records from "../store/records.js";
import { hideAlert, showAlert, showUnreadable } from "./alerts.js";
import { clearEcho, echo } from "./echo.js";
import * as held from "./held.js";
import { paint, paintedStamps, splitReply } from "./screen.js";
import { markPending, post } from "./transport.js";

/** Keeps a request small. The server answers as many of them as it will, and says how many. */
const BATCH = 50;
const RETRY_MS = [200, 500, 1000, 2000];
const CROSSING_MS = 300;

let gameId = records.lastOpened() ?? records.newId();
let sending = false;
let screenIsStale = false;
/** A refusal names no tap. So after one the game is sent alone, and then its taps one by one. */
let tapsAtOnce = BATCH;
let otherTabIsTapping = false;
/** What an overtaken reply had to say, held for the reply that is painted. */
let unseen = { notice: "", events: [] };

export const currentId = () => gameId;

/** The open game's record. One that cannot be read is set aside for an empty board. */
export function currentRecord() {
  try {
    return records.load(gameId);
  } catch {
    setAside();
    return records.blankRecord();
  }
}

/** Show another stored game. */
export function openGame(id) {
  gameId = id;
  tapsAtOnce = BATCH;
  unseen = { notice: "", events: [] };
  records.rememberOpened(id);
  refresh();
}

/** Paint the open game as it is stored. */
export function refresh() {
  screenIsStale = true;
  send();
}

/** Queue `{action, value, fields}`. Its `names`, if any, stay in the browser. */
export function tap(queued) {
  const record = currentRecord();
  records.addTap(gameId, record, queued);
  records.rememberOpened(gameId);
  echo(queued);
  send();
}

/** Give up on the taps that are waiting. */
export function discardTaps() {
  hideAlert("connection");
  dropTaps(Infinity);
}

/** Give up on the taps that a move holds up. */
export function discardHeld() {
  records.update(gameId, (record) => delete record.held);
  refresh();
}

function dropTaps(count) {
  records.update(gameId, (record) => {
    record.taps.splice(0, count);
    record.revision += 1;
  });
  clearEcho();
  refresh();
}

function setAside(reason) {
  showUnreadable(records.rawText(gameId), reason);
  gameId = records.newId();
  screenIsStale = true;
}

const pause = (wait) => new Promise((resolve) => setTimeout(resolve, wait));

async function send() {
  if (sending) return;
  sending = true;
  const done = markPending();
  try {
    let failures = 0;
    while (currentRecord().taps.length > 0 || screenIsStale) {
      if (await exchange()) {
        failures = 0;
        hideAlert("connection");
      } else {
        if (failures > 0) showAlert("connection");
        await pause(RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
      }
    }
  } finally {
    sending = false;
    tapsAtOnce = BATCH;
    done();
  }
}

/** All that an answer depends on. */
const question = ({ revision, sheet, draft, history, taps }, count) =>
  JSON.stringify([revision, sheet, draft, history, taps.slice(0, count)]);

/** Send the waiting taps with the game as it is now. Returns whether an answer came. */
async function exchange() {
  const sent = currentRecord();
  const id = gameId;
  const taps = sent.taps.slice(0, tapsAtOnce);
  screenIsStale = false;
  const reply = await post("/tap/", {
    sheet: sent.sheet,
    draft: sent.draft,
    history: sent.history,
    roster: sent.roster,
    settings: records.loadSettings(),
    notice: unseen.notice,
    taps: taps.map(({ action, value, fields }) => ({ action, value, fields })),
    painted: paintedStamps(),
    holding: String(sent.held?.goal ?? ""),
  }).catch(() => null);

  const answer = reply?.status === 200 ? splitReply(reply.text) : null;
  // With nothing stored there is nothing to drop or set aside.
  if (!answer && !(reply?.refused && records.rawText(id))) {
    screenIsStale = true;
    return false;
  }
  if (otherTabIsTapping && taps.length > 0) {
    // It may yet put back an earlier tap.
    otherTabIsTapping = false;
    await pause(CROSSING_MS);
  }
  const record = currentRecord();
  if (id !== gameId || question(record, taps.length) !== question(sent, taps.length)) {
    // Another tab changed the game first, or another game was opened meanwhile.
    screenIsStale = true;
  } else if (answer) {
    tapsAtOnce ||= 1;
    accept(record, answer);
  } else if (taps.length === 0) {
    setAside(reply.text);
  } else if (tapsAtOnce === BATCH) {
    tapsAtOnce = 0;
  } else {
    tapsAtOnce = BATCH;
    showAlert("refused", reply.text);
    dropTaps(1);
  }
  return true;
}

function accept(record, { state, html }) {
  const answered = record.taps.splice(0, state.done);
  if (state.settings) records.saveSettings(state.settings);
  const stored = answered.length > 0 ? store(record, state, answered) : record;
  unseen = { notice: state.notice, events: [...unseen.events, ...state.events] };
  // A reply that later taps have overtaken is stored, but would show a board from the past.
  if (stored.taps.length > 0) return;
  const { events } = unseen;
  unseen = { notice: "", events: [] };
  clearEcho();
  (held.tapsOf(stored).length > 0 ? showAlert : hideAlert)("held");
  paint({ ...state, events }, html, stored);
}

function store(last, state, answered) {
  const { keptLines, ...changed } = state.store;
  if (keptLines) changed.sheet.lines.unshift(...last.sheet.lines.slice(0, keptLines));
  last.revision += 1;
  if (!state.fresh) {
    held.follow(last, state.hold ?? {}, answered.at(-1));
    Object.assign(last, changed, changed.sheet && { updated: Date.now() });
    records.save(gameId, last);
    return last;
  }
  const [lastId, names] = [gameId, answered[0].names ?? records.namesOf(last, state.fresh.seats)];
  const fresh = { ...records.blankRecord(), ...changed, rosters: [names], taps: last.taps };
  gameId = records.newId();
  records.save(gameId, fresh);
  records.rememberOpened(gameId);
  if (state.fresh.keepLast) records.save(lastId, { ...last, taps: [] });
  else records.remove(lastId);
  return fresh;
}

records.watch((id) => {
  if (id !== gameId) return;
  if (records.rawText(id) === null) return openGame(records.lastOpened() ?? records.newId());
  const record = currentRecord();
  records.putBackLostTaps(gameId, record);
  otherTabIsTapping = record.taps.length > 0;
  // Only a tab that took taps sends them. Another follows, once they have been answered.
  if (record.taps.length === 0 || records.ownTapsIn(id).length > 0) refresh();
});
