// Reading a stored clock, which is time used and a start stamp, and so is right however long the
// page sleeps. Nothing here writes or rings, so the room's screen can use it too.

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;

/** A countdown. `signalled` is the last signal given. */
export const FULL_TIME = { used: 0, since: 0, signalled: "" };

/** A duplicate round's countdown. `round` is the furthest round that was shown. */
export const ROUND_CLOCK = { minutes: 3, ...FULL_TIME, round: 0 };
export const ROUND_WARNING_MS = 30 * SECOND;

/** A copy of a stored clock. A member that is missing, or not of its default's type, is reset. */
export function fitted(defaults, stored) {
  const fits = (value, usual) =>
    Array.isArray(usual)
      ? Array.isArray(value) && value.every(Number.isFinite)
      : typeof value === typeof usual;
  return Object.fromEntries(
    Object.entries(structuredClone(defaults)).map(([name, usual]) => [
      name,
      fits(stored?.[name], usual) ? structuredClone(stored[name]) : usual,
    ]),
  );
}

/** How long a clock has been running. The device's own time may have been set back meanwhile. */
export const sinceStart = ({ since }, now) => (since ? Math.max(0, now - since) : 0);

export const leftOf = (length, clock) => length - clock.used - sinceStart(clock, Date.now());

/** What a countdown shows. `due` is the ring at zero, or a warning `warning` ms before it. */
export function reading(clock, length, warning) {
  const left = leftOf(length, clock);
  return {
    left,
    due: left <= 0 ? "ring" : left <= warning ? "warning" : "",
    state: clock.since && left > 0 ? "running" : clock.since || clock.used ? "paused" : "ready",
    text: written(Math.max(0, Math.ceil(left / SECOND))),
  };
}

/** Whole seconds, as in 2:05 and −0:30. */
export function written(seconds) {
  const size = Math.abs(seconds);
  return `${seconds < 0 ? "−" : ""}${Math.floor(size / 60)}:${String(size % 60).padStart(2, "0")}`;
}

/**
 * A function that draws now, and again at each change of second. `draw` returns the milliseconds
 * left on the running clock, or null if none is running.
 */
export function ticking(draw) {
  let timer;
  const tick = () => {
    clearTimeout(timer);
    const left = draw();
    if (left !== null) timer = setTimeout(tick, ((left % SECOND) + SECOND) % SECOND || SECOND);
  };
  document.addEventListener("visibilitychange", tick);
  return tick;
}
