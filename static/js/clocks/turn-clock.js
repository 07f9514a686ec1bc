// A table's time for each turn. It rings, and has no bearing on the score.

import { currentId } from "../sync/outbox.js";
import { reset, run, show } from "./countdown.js";
import { FULL_TIME, leftOf } from "./dial.js";
import * as time from "./timekeeping.js";

/** `turns` and `side` tell which turn is being timed. */
const UNSTARTED = { ...FULL_TIME, paused: true, turns: -1, side: 0 };

let face;
/** The game that the face last showed. */
let shownId;

const length = () => face.dataset.seconds * time.SECOND;
const tick = time.ticking(() => (isShown() ? show(face, UNSTARTED, length()) : null));
const isShown = () => face?.isConnected && shownId === currentId();

export function attach(element) {
  face = element;
  face.querySelector("[data-clock-toggle]").addEventListener("click", () => change(startOrPause));
  follow();
}

function change(how) {
  time.changeClock(UNSTARTED, (clock) => {
    how(clock);
    run(clock, !clock.paused && !time.isHeld());
  });
  tick();
}

/** Once it has rung, the button gives the same player the whole time again. */
function startOrPause(clock) {
  const over = leftOf(length(), clock) <= 0;
  if (over) reset(clock);
  clock.paused = !over && !clock.paused;
}

/** Bring the clock into line with what has just been painted. */
function follow() {
  if (shownId && !isShown()) time.changeClock(UNSTARTED, putAway, shownId);
  shownId = face?.isConnected ? currentId() : undefined;
  if (shownId) change(followTurn);
}

/** A game that is ended, cleared or left for another does not ring. */
function putAway(clock) {
  run(clock, false);
  clock.paused = true;
}

function followTurn(clock) {
  // A game under review shows an earlier turn, while the same player goes on thinking.
  if (document.body.dataset.stage !== "play") return;
  const [turns, side] = [time.progress(), time.sides().at(-1)];
  if (turns !== clock.turns || side !== clock.side) Object.assign(reset(clock), { turns, side });
}

document.addEventListener("scorekeeper:painted", follow);
// A turn, or the ruling on a challenge, ends a pause.
document.addEventListener("scorekeeper:play-on", () => {
  if (isShown()) change((clock) => Object.assign(clock, { paused: false }));
});
