// The duplicate round's countdown.

import { allowSound, signal } from "./bell.js";
import * as time from "./timekeeping.js";

const WARNING_MS = 30 * time.SECOND;
/** A phone that wakes later than this after a signal was due only shows the time. */
const STALE_MS = 10 * time.SECOND;

/** `signalled` is the last signal given, and `round` the furthest round that was shown. */
const UNSTARTED = { minutes: 3, used: 0, since: 0, signalled: "", round: 0 };

let face;

const read = () => time.readClock(UNSTARTED);
const leftOn = (clock) =>
  clock.minutes * time.MINUTE - clock.used - time.sinceStart(clock, Date.now());
const reset = (clock) => Object.assign(clock, { used: 0, since: 0, signalled: "" });
const tick = time.ticking(draw);

export function attach(element) {
  face = element;
  const toggle = face.querySelector("[data-clock-toggle]");
  toggle.addEventListener("click", () => change(startOrPause));
  face.querySelector("[data-clock-reset]").addEventListener("click", () => {
    change(reset);
    toggle.focus();
  });
  face.querySelector("[data-clock-minutes]").addEventListener("change", ({ target }) => {
    change((clock) => Object.assign(clock, { minutes: Number(target.value) }));
  });
  followRound();
}

function change(how) {
  time.changeClock(UNSTARTED, how);
  tick();
}

function startOrPause(clock) {
  if (leftOn(clock) <= 0) reset(clock);
  clock.used += time.sinceStart(clock, Date.now());
  clock.since = clock.since ? 0 : Date.now();
}

/** A new round gets its full time, unless its clock was started before the last was scored. */
function followRound() {
  if (!face?.isConnected) return;
  change((clock) => {
    if (time.progress() <= clock.round) return;
    clock.round = time.progress();
    if (!clock.since || leftOn(clock) <= 0) reset(clock);
  });
}

function draw() {
  if (!face?.isConnected) return null;
  const clock = read();
  const left = leftOn(clock);
  const due = left <= 0 ? "ring" : left <= WARNING_MS ? "warning" : "";
  if (due && due !== clock.signalled) give(due, (due === "ring" ? 0 : WARNING_MS) - left);
  const running = clock.since && left > 0;
  const started = Boolean(clock.since || clock.used);
  time.showState(face, running ? "running" : started ? "paused" : "ready");
  face.dataset.due = due;
  face.querySelector("[data-time]").textContent = time.written(
    Math.max(0, Math.ceil(left / time.SECOND)),
  );
  face.querySelector("[data-clock-reset]").hidden = !started;
  const minutes = face.querySelector("[data-clock-minutes]");
  Object.assign(minutes, { value: clock.minutes, hidden: started });
  const says = document.getElementById("clock-says");
  const sentence = says.dataset[due] ?? "";
  if (says.textContent !== sentence) says.textContent = sentence;
  return running ? left : null;
}

function give(name, late) {
  time.changeClock(UNSTARTED, (clock) => Object.assign(clock, { signalled: name }));
  if (late < STALE_MS) signal(name);
}

document.addEventListener("scorekeeper:painted", followRound);
// After a reload the clock runs on, and any touch lets it ring again.
document.addEventListener("click", () => {
  if (face?.isConnected && face.dataset.clock === "running") allowSound();
});
