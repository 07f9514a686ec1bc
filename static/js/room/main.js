// The screen for the room. It only reads what another window stores, and so must never import the
// outbox, which would send that window's taps.

import { attach as keepAwake } from "../clocks/awake.js";
import { ticking } from "../clocks/dial.js";
import { watch } from "../store/storage.js";
import { fillNames } from "../sync/names.js";
import { post } from "../sync/transport.js";
import { showRoundClock } from "./clock.js";
import "./device.js";
import { fit } from "./fit.js";
import { followed } from "./followed.js";

const RETRY_MS = 1000;

const room = document.getElementById("room");
const tick = ticking(() => showRoundClock(room.querySelector("[data-time]"), followed().clock));

/** The last question that was answered, and the HTML that is on the screen. */
let answered = null;
let shown = "";
let shownTexts = "";
let asking = false;

const questionOf = ({ kind, posted }) => (posted ? JSON.stringify([kind, posted]) : null);

function say(name) {
  for (const each of document.querySelectorAll("[data-say]")) {
    each.hidden = each.dataset.say !== name;
  }
}

/** Show a reply with the names and the clock as they are now. Neither needs a request. */
function paint(html) {
  const { names = [], title = "" } = followed();
  const texts = JSON.stringify([names, title]);
  if (html !== shown || texts !== shownTexts) {
    [shown, shownTexts] = [html, texts];
    htmx.swap(room, html, { swapStyle: "innerHTML", swapDelay: 0, settleDelay: 0 });
    fillNames(room, names);
    room.querySelector("[data-title]")?.append(title);
    fit(room);
  }
  tick();
}

function follow() {
  const { problem } = followed();
  if (problem) {
    answered = null;
    say(problem);
  }
  paint(problem ? "" : shown);
  catchUp();
}

/** One request at a time, so replies come in order. One that was overtaken is never shown. */
async function catchUp() {
  if (asking) return;
  asking = true;
  const pending = () => ![null, answered].includes(questionOf(followed()));
  for (let failures = 0; pending(); ) {
    const asked = followed();
    const reply = await post(room.dataset[asked.kind], asked.posted).catch(() => null);
    if (questionOf(asked) !== questionOf(followed())) continue;
    if (reply?.refused || (reply?.status === 200 && !reply.foreign)) {
      answered = questionOf(asked);
      failures = 0;
      say(reply.refused ? "unreadable" : null);
      paint(reply.refused ? "" : reply.text);
    } else {
      if (failures++ > 0) say("behind");
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  if (!followed().problem && shown) say(null);
  asking = false;
}

watch(follow);
// Clearing the browser's data names no key.
addEventListener("storage", ({ key }) => key === null && follow());
addEventListener("hashchange", () => {
  [answered, shown] = [null, ""];
  room.replaceChildren();
  follow();
});
addEventListener("resize", () => fit(room));
keepAwake(room);
follow();
