// A night's undo and redo. A step is the night as it was, less the rounds that did not change.

const MOST_STEPS = 50;

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const stateOf = ({ event, names, title, date }) => ({ event, names, title, date });
const withRounds = (state, rounds) => ({ ...stateOf(state), event: { ...state.event, rounds } });

/** Move the record to a state, and return the step that leads back from there. */
function moveTo(record, state, did) {
  const changed = (round, at) => (same(round, state.event.rounds[at]) ? null : round);
  const step = { ...withRounds(record, record.event.rounds.map(changed)), did };
  Object.assign(record, stateOf(state), { updated: Date.now() });
  return step;
}

/** Make the changes as one step. Returns whether anything is now different. */
export function advance(record, changes, did) {
  const state = { ...stateOf(record), ...changes };
  if (same(state, stateOf(record))) return false;
  record.back = [...record.back, moveTo(record, state, did)].slice(-MOST_STEPS);
  record.forward = [];
  return true;
}

/** Take a step, "undo" or "redo". Returns what that step did, if there was one. */
export function retrace(record, way) {
  const [from, to] = way === "undo" ? [record.back, record.forward] : [record.forward, record.back];
  const step = from.pop();
  if (!step) return undefined;
  const rounds = step.event.rounds.map((round, at) => round ?? record.event.rounds[at]);
  to.push(moveTo(record, withRounds(step, rounds), step.did));
  return step.did;
}
