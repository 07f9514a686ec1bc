// A night's undo and redo. A step is the night as it was, less what did not change.

const MOST_STEPS = 50;

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const stateOf = ({ event, names, title, date }) => ({ event, names, title, date });
const withRounds = (event, rounds) => ({ ...event, rounds });

/** What leads from `now` to the state `wanted`. A round or a game that they share is null. */
function stepTo({ event, ...words }, now) {
  const rounds = event.rounds.map((round, at) => {
    const other = now.event.rounds[at];
    if (same(round, other)) return null;
    const games = round.games.map((game, table) => (same(game, other?.games[table]) ? null : game));
    return { ...round, games };
  });
  const changed = Object.entries(words).filter(([member, value]) => !same(value, now[member]));
  return { ...Object.fromEntries(changed), event: withRounds(event, rounds) };
}

/** The state that a step leads to from `now`. */
function stateAfter(step, now) {
  const rounds = step.event.rounds.map((round, at) => {
    const other = now.event.rounds[at];
    if (!round) return other;
    return { ...round, games: round.games?.map((game, table) => game ?? other?.games[table]) };
  });
  return stateOf({ ...now, ...step, event: withRounds(step.event, rounds) });
}

/** Move the record to a state, and return the step that leads back from there. */
function moveTo(record, state, did) {
  const step = { ...stepTo(stateOf(record), state), did };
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
  to.push(moveTo(record, stateAfter(step, record), step.did));
  return step.did;
}
