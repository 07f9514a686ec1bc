// The duplicate round's countdown.

import { reset, run, show } from "./countdown.js";
import { leftOf, ROUND_CLOCK, ROUND_WARNING_MS } from "./dial.js";
import * as time from "./timekeeping.js";

let face;

const isOver = (clock) => leftOf(clock.minutes * time.MINUTE, clock) <= 0;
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
  time.changeClock(ROUND_CLOCK, how);
  tick();
}

function startOrPause(clock) {
  if (isOver(clock)) reset(clock);
  run(clock, !clock.since);
}

/** A new round gets its full time, unless its clock was started before the last was scored. */
function followRound() {
  if (!face?.isConnected) return;
  change((clock) => {
    if (time.progress() <= clock.round) return;
    clock.round = time.progress();
    if (!clock.since || isOver(clock)) reset(clock);
  });
}

function draw() {
  if (!face?.isConnected) return null;
  const { minutes } = time.readClock(ROUND_CLOCK);
  const left = show(face, ROUND_CLOCK, minutes * time.MINUTE, ROUND_WARNING_MS);
  const started = face.dataset.clock !== "ready";
  face.querySelector("[data-clock-reset]").hidden = !started;
  Object.assign(face.querySelector("[data-clock-minutes]"), { value: minutes, hidden: started });
  return left;
}

document.addEventListener("scorekeeper:painted", followRound);
