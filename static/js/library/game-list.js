// The panel that lists every stored game.

import { download } from "../store/files.js";
import * as records from "../store/records.js";
import { currentId, openGame, tap } from "../sync/outbox.js";
import { showCopyNote } from "./copy-note.js";
import { copyOf, elementOf, fixNames, onButtons, part, say } from "./game-panels.js";
import { DATE_LOCALE } from "./locale.js";
import { shortNames } from "./player-names.js";
import { showStandings } from "./standings.js";
import {
  describeAll,
  latestFirst,
  showGame,
  startRematch,
  storedGames,
  timeOf,
} from "./stored-games.js";

const DAY = new Intl.DateTimeFormat(DATE_LOCALE, { day: "numeric", month: "short" });
const DAY_AND_YEAR = new Intl.DateTimeFormat(DATE_LOCALE, { dateStyle: "medium" });
const TIME = new Intl.DateTimeFormat(DATE_LOCALE, { timeStyle: "short" });

/** Games deleted since the page was loaded, by id, so that each can still be brought back. */
const deleted = new Map();
let panel;
/** The games in the list, by their rows. */
const listed = new Map();
let latestListing = 0;

export function attach(element) {
  panel = element;
  const onRow = (handler) => (button) =>
    handler(listed.get(button.closest("li")), button.closest("li"));
  const leaving = (handler) =>
    onRow((game) => {
      // The second tap of a double tap must not start a second game.
      if (!panel.closest("dialog").open) return;
      panel.closest("dialog").close();
      handler(game);
    });
  onButtons(panel, {
    open: leaving(open),
    getBack: leaving(getBack),
    rematch: leaving(startRematch),
    more: onRow((_game, row) => unfold(row, part(row, "more").hidden)),
    download: onRow(({ id, text }, row) =>
      download(
        `scorekeeper-${row.querySelector("[data-file]").dataset.file}-${id}.json`,
        text,
        "application/json",
      ),
    ),
    delete: onRow(remove),
    undelete: onRow(undelete),
  });
  list();
}

/** Everything appears at once, as the standings would push down rows that came before them. */
async function list() {
  const turn = ++latestListing;
  const gone = [...deleted.values()].filter(({ id }) => records.rawText(id) === null);
  panel.ariaBusy = "true";
  const games = await describeAll(latestFirst([...storedGames(), ...gone]), panel);
  if (turn !== latestListing) return;
  listed.clear();
  for (const section of panel.querySelectorAll("[data-holds]")) {
    section.hidden = true;
    section.lastElementChild.replaceChildren();
  }
  for (const game of games) add(game);
  recount();
  say(panel, listed.size === 0 ? "none" : "");
  part(panel, "list").hidden = false;
  panel.ariaBusy = "false";
}

function add(game) {
  const section = panel.querySelector(`[data-holds~="${game.state}"]`);
  if (!section) return;
  const row = game.html ? describedRow(game) : unreadableRow(game);
  row.append(copyOf(panel, "undo"));
  markDeleted(row, records.rawText(game.id) === null);
  listed.set(row, game);
  section.lastElementChild.append(row);
  section.hidden = false;
}

function describedRow(game) {
  const row = elementOf(game.html);
  row.querySelector("time").textContent = when(new Date(timeOf(game) || Number.NaN));
  part(row, "current").hidden = game.id !== currentId();
  part(row, "copy").hidden = game.record.source !== "link";
  fixNames(row, shortNames(game.names));
  return row;
}

function when(date) {
  const now = new Date();
  if (Number.isNaN(date.getTime())) return "–";
  if (date.toDateString() === now.toDateString()) return TIME.format(date);
  return (date.getFullYear() === now.getFullYear() ? DAY : DAY_AND_YEAR).format(date);
}

function unreadableRow({ reason }) {
  const row = copyOf(panel, "unreadable");
  if (reason) part(row, "reason").textContent = reason;
  return row;
}

function unfold(row, isOpen) {
  row.querySelector('[data-do="more"]').ariaExpanded = isOpen;
  part(row, "more").hidden = !isOpen;
  if (isOpen) row.scrollIntoView({ block: "nearest" });
}

/** Swap the row's buttons for Undo, or back. */
function markDeleted(row, isDeleted) {
  row.classList.toggle("deleted", isDeleted);
  row.lastElementChild.hidden = !isDeleted;
}

function recount() {
  showStandings(
    panel,
    [...listed.values()].filter(({ id }) => records.rawText(id)),
  );
}

/** The standings above a row may grow or shrink, and must not move it from under the finger. */
function recountAround(row) {
  const { top } = row.getBoundingClientRect();
  recount();
  row.closest("dialog").scrollBy(0, row.getBoundingClientRect().top - top);
}

function open({ id, record }) {
  showGame(id);
  if (record.source === "link") showCopyNote(copyOf(panel, "copy-note"), "copy");
}

function getBack({ id }) {
  openGame(id);
  tap({ action: "get-back" });
}

function remove(game, row) {
  const { id, record } = game;
  deleted.set(id, { id, record, text: records.rawText(id) ?? game.text });
  if (id === currentId()) {
    openGame(records.newId());
    tap({ action: "games" });
    part(row, "current").hidden = true;
  }
  records.remove(id);
  markDeleted(row, true);
  row.querySelector('[data-do="undelete"]').focus();
  recountAround(row);
}

function undelete({ id }, row) {
  if (records.rawText(id) === null) records.saveRaw(id, deleted.get(id).text);
  deleted.delete(id);
  markDeleted(row, false);
  if (part(row, "more")) unfold(row, false);
  row.querySelector("button").focus();
  recountAround(row);
}

records.watch(() => {
  if (panel?.isConnected) list();
});
