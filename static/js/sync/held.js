// Taps behind a move that did not go in belong to later turns. sheets/holding.py says when.

export const tapsOf = ({ held }) => (Array.isArray(held?.taps) ? held.taps : []);

/** Hold or release a record's taps, as the answer to the tap `last` says. */
export function follow(record, { goal, mode, release }, last) {
  const next = record.taps[0]?.action;
  if (release) {
    record.taps.unshift(...tapsOf(record));
    delete record.held;
  } else if (goal && next && ![last.action, "erase", "discard"].includes(next)) {
    // They were made in this way of entry, and in the round that Next would have led to.
    const first = [{ action: mode }, ...(last.action === "next-round" ? [last] : [])];
    record.held = { goal, taps: [...first, ...record.taps.splice(0), ...tapsOf(record)] };
  }
}
