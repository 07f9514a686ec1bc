// The panel that lists every stored game.

import { download } from "../store/files.js";
import * as records from "../store/records.js";
import { currentId, openGame, tap } from "../sync/outbox.js";
import { fixNames, onButtons, part, say } from "./game-panels.js";
import { showFigures } from "./player-figures.js";
import { described, showGame, storedGames } from "./stored-games.js";
import { latestVersions } from "./versions.js";

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Games deleted since the page was loaded, by id, so that each can still be brought back. */
const deleted = new Map();
let panel;
/** The games in the list, by their rows. */
let listed = new Map();

const timeOf = ({ record }) => (typeof record?.updated === "number" ? record.updated : 0);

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
    open: leaving(({ id }) => showGame(id)),
    getBack: leaving(getBack),
    rematch: leaving(rematch),
    download: onRow(({ id, text }) =>
      download(`scorekeeper-game-${id}.json`, text, "application/json"),
    ),
    delete: onRow(remove),
    undelete: onRow(undelete),
  });
  list();
}

async function list() {
  const rows = new Map();
  listed = rows;
  const gone = [...deleted.values()].filter(({ id }) => records.rawText(id) === null);
  const games = [...storedGames(), ...gone].sort((one, other) => timeOf(other) - timeOf(one));
  for (const section of panel.querySelectorAll("[data-holds]")) {
    section.hidden = true;
    section.lastElementChild.replaceChildren();
  }
  panel.ariaBusy = "true";
  for await (const batch of described(games, panel)) {
    if (listed !== rows) return;
    for (const game of batch) add({ ...game, names: game.record?.rosters[game.roster] ?? [] });
  }
  panel.ariaBusy = "false";
  say(panel, rows.size === 0 ? "none" : "");
  countFigures();
}

function add(game) {
  const section = panel.querySelector(`[data-holds~="${game.state}"]`);
  if (!section) return;
  const row = game.html ? describedRow(game) : unreadableRow(game);
  row.append(part(panel, "deleted").content.cloneNode(true));
  markDeleted(row, records.rawText(game.id) === null);
  listed.set(row, game);
  section.lastElementChild.append(row);
  section.hidden = false;
}

function describedRow(game) {
  const holder = document.createElement("template");
  holder.innerHTML = game.html;
  const row = holder.content.firstElementChild;
  const date = new Date(timeOf(game) || Number.NaN);
  row.querySelector("time").textContent = Number.isNaN(date.getTime()) ? "–" : DATE.format(date);
  part(row, "current").hidden = game.id !== currentId();
  fixNames(row, game.names);
  return row;
}

function unreadableRow({ reason }) {
  const row = part(panel, "unreadable").content.firstElementChild.cloneNode(true);
  if (reason) part(row, "reason").textContent = reason;
  return row;
}

/** Swap the row's buttons for Undo, or back. Returns the button that is now the last. */
function markDeleted(row, isDeleted) {
  const [buttons, undo] = row.querySelectorAll(".actions");
  [buttons.hidden, undo.hidden] = [isDeleted, !isDeleted];
  return (isDeleted ? undo : buttons).lastElementChild;
}

function countFigures() {
  const played = [...listed.values()].filter(
    ({ id, state }) => ["running", "finished"].includes(state) && records.rawText(id),
  );
  showFigures(
    part(panel, "figures"),
    latestVersions(played).filter(({ state }) => state === "finished"),
  );
}

function getBack({ id }) {
  openGame(id);
  tap({ action: "get-back" });
}

/** Start from that game, so that moves are entered as they were in it. */
function rematch({ id, rematch: fields, names }) {
  openGame(id);
  tap({ action: "start", fields, names });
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
  markDeleted(row, true).focus();
  countFigures();
}

function undelete({ id }, row) {
  if (records.rawText(id) === null) records.saveRaw(id, deleted.get(id).text);
  deleted.delete(id);
  markDeleted(row, false).focus();
  countFigures();
}

records.watch(() => {
  if (panel?.isConnected) list();
});
