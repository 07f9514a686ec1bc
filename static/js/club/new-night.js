// The form that starts a night: names ticked, typed or pasted.

import { copyOf, fill, onButtons, part } from "../library/game-panels.js";
import { LANGUAGE } from "../library/locale.js";
import { askToPersist } from "../store/records.js";
import { askOnce, untilAnswered } from "../sync/asking.js";
import { markPending } from "../sync/transport.js";
import { showRefusal, showSilence } from "./alerts.js";
import { playerKey, readNames, showNameFaults } from "./name-list.js";
import * as nights from "./nights.js";
import { openNight, section } from "./place.js";
import { keepTyped, typedIn } from "./typed.js";

/** Other programs write these, whatever the reader's language. */
const EXPORTED_HEADINGS = ["name", "player", "rating"];

const DRAFT = "new";
/** A regular who missed a week or two is still offered. */
const NIGHTS_RECALLED = 4;

const form = document.querySelector("#new form");
const { names: typedNames, title, bye_spread: byeSpread } = form.elements;
const start = form.querySelector('[type="submit"]');

const recent = () =>
  nights
    .all()
    .flatMap(({ record }) => record ?? [])
    .filter(({ guest }) => !guest)
    .slice(0, NIGHTS_RECALLED);
const boxes = () => [...form.querySelectorAll('[name="came"]')];
const ticked = () => new FormData(form).getAll("came");
const players = () => [
  ...ticked(),
  ...readNames(typedNames.value, [...form.dataset.headings.split(","), ...EXPORTED_HEADINGS]),
];

export function openNewNightForm() {
  const [draft, earlier] = [typedIn(DRAFT), recent()];
  const oldestFirst = earlier.flatMap(({ names }) => names).reverse();
  const known = [...new Map(oldestFirst.map((name) => [playerKey(name), name])).values()];
  const ticks = known.sort(new Intl.Collator(LANGUAGE, { numeric: true }).compare).map((name) => {
    const tick = fill(copyOf(form, "tick"), { name });
    Object.assign(tick.control, { value: name, checked: draft.came?.includes(name) });
    return tick;
  });
  form.querySelector(".earlier-names").replaceChildren(...ticks);
  part(form, "earlier").hidden = ticks.length === 0;
  typedNames.value = draft.names ?? "";
  // A file's night is called after the file.
  title.value = draft.title ?? earlier.find(({ tsh }) => !tsh)?.title ?? "";
  byeSpread.value = draft.byeSpread ?? earlier[0]?.event.bye_spread ?? byeSpread.defaultValue;
  if (ticks.length === 0) typedNames.focus();
  preview();
}

/** Show the names as they were understood. Returns whether they can be used. */
function preview() {
  const names = players();
  const item = (name) => Object.assign(document.createElement("li"), { textContent: name });
  form.querySelector(".read-names").replaceChildren(...names.map(item));
  fill(start, { count: names.length });
  return !showNameFaults(form, names);
}

function onInput() {
  const text = { names: typedNames.value, title: title.value, byeSpread: byeSpread.value };
  keepTyped(DRAFT, { ...text, came: ticked() });
  showRefusal();
  preview();
}

function tickLastNight() {
  const came = recent()[0].names.map(playerKey);
  for (const box of boxes()) box.checked = came.includes(playerKey(box.value));
  onInput();
}

async function startNight() {
  const [names, [seed]] = [players(), crypto.getRandomValues(new Uint32Array(1))];
  const fields = { players: names.length, bye_spread: byeSpread.value, seed };
  const { text, refusal } = await untilAnswered(() => askOnce("/club/new/", fields), showSilence);
  if (refusal) return showRefusal(refusal);
  if (section() !== "new") return;
  // Names were added while the answer was on its way.
  if (String(players()) !== String(names)) return preview() && startNight();
  keepTyped(DRAFT, {});
  askToPersist();
  openNight(nights.add(JSON.parse(text).event, names, { title: title.value.trim() }));
}

form.addEventListener("input", onInput);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!preview()) return;
  const done = markPending();
  start.disabled = true;
  await startNight();
  start.disabled = false;
  done();
});
onButtons(form, { same: tickLastNight });
