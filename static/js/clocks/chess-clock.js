// A classic game's chess clock. The server says whose turn it is, and when nobody's time runs.

import { currentId } from "../sync/outbox.js";
import * as time from "./timekeeping.js";

/**
 * `used` is by seat, from 0. `presses` are the moments of the commits that await their answer.
 * `usedBefore` is what the side to move had used when its turn began, if known. `overtimes` are the seconds
 * last put into the end form, by seat.
 */
const UNSTARTED = {
  used: [],
  side: 0,
  since: 0,
  paused: true,
  turns: -1,
  presses: [],
  usedBefore: -1,
  overtimes: [],
};

let face;
/** The game that the face last showed. */
let shownId;
/** When the last commit that has been answered was pressed. */
let pressedAt;

const tick = time.ticking(draw);
const times = () => [...face.querySelectorAll("[data-time]")];

export function attach(element) {
  face = element;
  face.querySelector("[data-clock-toggle]").addEventListener("click", () => {
    time.changeClock(UNSTARTED, (clock) => {
      clock.paused = !clock.paused;
      runUnlessStopped(clock, Date.now());
    });
    tick();
  });
  follow();
}

/** Charge the side whose clock is running up to `at`, and go on from there or stop. */
function run(clock, running, at) {
  if (clock.since) {
    while (clock.used.length < clock.side) clock.used.push(0);
    clock.used[clock.side - 1] += time.sinceStart(clock, at);
  }
  clock.since = running ? Math.max(at, Math.min(clock.since, Date.now())) : 0;
}

function runUnlessStopped(clock, at) {
  const running = !clock.paused && !time.isHeld();
  if (running !== Boolean(clock.since)) run(clock, running, at);
}

/** A turn, or the ruling on a challenge, ends a pause. */
function playOn() {
  if (shownId !== currentId()) return;
  time.changeClock(UNSTARTED, (clock) => {
    clock.paused = false;
    runUnlessStopped(clock, pressedAt);
  });
  tick();
}

/** Bring the clock into line with what has just been painted. */
function follow() {
  const gone = !face?.isConnected;
  if (shownId && (gone || shownId !== currentId())) time.changeClock(UNSTARTED, putAway, shownId);
  shownId = gone ? undefined : currentId();
  if (gone) return;
  const { panel, stage } = document.body.dataset;
  time.changeClock(UNSTARTED, (clock) => {
    // A game under review shows an earlier turn, while the same player goes on thinking.
    if (stage === "play") followTurn(clock);
    pressedAt = clock.presses.at(-1) ?? Date.now();
    clock.presses = [];
    runUnlessStopped(clock, pressedAt);
  });
  if (panel === "end") fillOvertime();
  tick();
}

/** A game that is ended, cleared or left for another uses no time. */
function putAway(clock) {
  run(clock, false, Date.now());
  Object.assign(clock, { paused: true, presses: [] });
}

/** Change sides as of the taps, not of their answer, so that a slow network costs nobody time. */
function followTurn(clock) {
  const sides = time.sides();
  const side = sides.at(-1);
  const taken = clock.turns < 0 ? 0 : time.progress() - clock.turns;
  const changeSides = (to, at) => {
    run(clock, Boolean(clock.since), at);
    clock.side = to;
    clock.usedBefore = clock.used[to - 1] ?? 0;
  };
  const presses = taken > 0 ? clock.presses.slice(-taken) : [];
  for (const [count, at] of presses.entries()) changeSides(sides.at(count - presses.length), at);
  if (clock.side !== side) changeSides(side, clock.presses.at(-1) ?? Date.now());
  clock.turns = time.progress();
}

function leftOn(clock, seat) {
  const running = seat === clock.side ? time.sinceStart(clock, Date.now()) : 0;
  return face.dataset.minutes * time.MINUTE - (clock.used[seat - 1] ?? 0) - running;
}

/** Put each overtime into the end form, unless the players have typed another there. */
function fillOvertime() {
  const clock = time.readClock(UNSTARTED);
  const inputs = [...document.querySelectorAll("[data-overtime]")];
  // If the last play went out, nobody has been on move since, whatever the clock did.
  const over = document.querySelector("[data-played-last]:checked") && clock.usedBefore >= 0;
  // A player who has left has no input, and the stored list can have no gaps.
  const overtimes = times().map(() => 0);
  for (const { dataset } of inputs) {
    const seat = Number(dataset.overtime);
    const idle = over && seat === clock.side ? (clock.used[seat - 1] ?? 0) - clock.usedBefore : 0;
    const seconds = Math.floor(-(leftOn(clock, seat) + idle) / time.SECOND);
    overtimes[seat - 1] = Math.max(0, Math.min(seconds, dataset.most));
  }
  time.changeClock(UNSTARTED, (stored) => Object.assign(stored, { overtimes }));
  for (const input of inputs) {
    const at = input.dataset.overtime - 1;
    const [now, last] = [overtimes[at], clock.overtimes[at] ?? 0];
    if (now === last || !["", time.written(last)].includes(input.value)) continue;
    input.value = now ? time.written(now) : "";
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

function draw() {
  if (!face?.isConnected || shownId !== currentId()) return null;
  const clock = time.readClock(UNSTARTED);
  for (const element of times()) {
    const seat = Number(element.dataset.time);
    const seconds = Math.ceil(leftOn(clock, seat) / time.SECOND);
    element.textContent = time.written(seconds);
    element.parentElement.classList.toggle("over", seconds < 0);
    element.parentElement.classList.toggle("going", seat === clock.side && clock.since > 0);
  }
  time.showState(face, clock.since ? "running" : clock.used.length ? "paused" : "ready");
  return clock.since ? leftOn(clock, clock.side) : null;
}

document.addEventListener("scorekeeper:painted", follow);
document.addEventListener("scorekeeper:play-on", playOn);
document.addEventListener("click", ({ target }) => {
  const pressed = target.closest("[data-commit]") && document.body.hasAttribute("data-pending");
  if (pressed && shownId === currentId()) {
    time.changeClock(UNSTARTED, (clock) => clock.presses.push(Date.now()));
  }
});
