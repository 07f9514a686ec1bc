// The ordered queue of a night's changes. Each is stored before it is sent, and leaves the queue in
// the write that stores its answer, so a reload, a lost reply or a second tab does no harm.

import { newId } from "../store/records.js";
import { askOnce, untilAnswered } from "../sync/asking.js";
import { markPending } from "../sync/transport.js";
import { showSilence } from "./alerts.js";
import * as nights from "./nights.js";
import { advance, retrace } from "./steps.js";
import { forgetTaken, unsavedScores } from "./typed.js";

const REMEMBER_MS = 10000;
const MOST_ANSWERED = 100;

const sending = new Set();
/** This tab's latest changes. Another tab, whose copy of storage lags, can write over one. */
const own = new Set();

const isStep = ({ fields }) => ["undo", "redo"].includes(fields.change);

/**
 * Queue a change. Its `fields` are posted. Its `local` name, title or date never is, and `typed`
 * is the text that it takes from the screen.
 */
export function addChange(id, { fields, local = {}, typed = {} }) {
  const made = { night: id, change: { id: newId(), fields, local, typed } };
  own.add(made);
  setTimeout(() => own.delete(made), REMEMBER_MS);
  nights.update(id, (record) => record.waiting.push(made.change));
  sendWaiting(id);
}

/** Send what is waiting. `scorekeeper:answered` tells of each outcome. */
export async function sendWaiting(id) {
  if (sending.has(id)) return;
  sending.add(id);
  const done = markPending();
  try {
    for (let record = nights.load(id); record?.waiting.length; record = nights.load(id)) {
      const [change] = record.waiting;
      // Only now is it known which scores the changes before this one have left unsaved.
      const posted = { ...change.fields, event: record.event, unsaved: unsavedScores(id) };
      const post = () => askOnce("/club/change/", posted);
      const reply = isStep(change) ? {} : await untilAnswered(post, showSilence);
      if (reply.unreadable) return;
      store(id, record.revision, change, reply);
    }
  } finally {
    sending.delete(id);
    done();
  }
}

function store(id, revision, change, { text = "{}", refusal }) {
  const now = nights.load(id);
  // Another tab may have been quicker.
  if (now?.revision !== revision || now.waiting[0]?.id !== change.id) return;
  const { event, ask } = JSON.parse(text);
  const detail = { id, fields: change.fields, refusal, ask };
  nights.update(id, (record) => {
    record.waiting.shift();
    record.answered = [...record.answered, change.id].slice(-MOST_ANSWERED);
    record.revision += 1;
    if (isStep(change)) detail.did = retrace(record, change.fields.change);
    else if (event && advance(record, { event, ...localPart(record, change) }, change.fields)) {
      detail.did = change.fields;
    }
  });
  if (event) forgetTaken(id, change.typed);
  document.dispatchEvent(new CustomEvent("scorekeeper:answered", { detail }));
}

function localPart({ names, title, date }, { fields, local }) {
  const named = local?.name ? { [fields.player - 1]: local.name } : {};
  const renamed = Array.from(Object.assign([...names], named), (name) => name ?? "");
  return { names: renamed, title: local?.title ?? title, date: local?.date ?? date };
}

nights.watch((id) => {
  const record = nights.load(id);
  if (!record) return;
  const known = [...record.answered, ...record.waiting.map((change) => change.id)];
  const lost = [...own].filter(({ night, change }) => night === id && !known.includes(change.id));
  if (lost.length === 0) return;
  nights.update(id, ({ waiting }) => waiting.push(...lost.map(({ change }) => change)));
  sendWaiting(id);
});
