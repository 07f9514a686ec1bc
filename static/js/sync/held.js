// Taps made behind a move that was then refused, or met by a question, belong to later turns.
// They are held in the record until that move has been written.

const MENDING = ["erase", "discard"];

export const tapsOf = ({ held }) => (Array.isArray(held) ? held.filter((tap) => tap?.action) : []);

/** Hold or release a record's taps, on an answer that `halted` at a tap or gives a new `sheet`. */
export function follow(record, halted, sheet) {
  const next = record.taps[0]?.action;
  if (halted && next && next !== halted.action && !MENDING.includes(next)) {
    record.held = [...record.taps.splice(0), ...tapsOf(record)];
  } else if (!halted && sheet?.lines.length > record.sheet?.lines.length) {
    record.taps.unshift(...tapsOf(record));
    delete record.held;
  }
}
