// Each player's figures across games. They go by name, so only the browser can gather them.

import { withoutCopies } from "./versions.js";

const AVERAGE = new Intl.NumberFormat(undefined, { maximumFractionDigits: 1 });

/** Fill the tables below `root` from finished games, the latest first. */
export function showFigures(root, games) {
  for (const table of root.querySelectorAll("[data-figures]")) {
    const players = byName(games.filter(({ kind }) => kind === table.dataset.figures));
    table.tBodies[0].replaceChildren(...players.map(rowOf));
    table.hidden = players.length === 0;
  }
  root.hidden = !root.querySelector("tbody tr");
}

/** Capitals and spacing do not make another player. The latest spelling is the one shown. */
function byName(games) {
  const found = new Map();
  for (const game of games) {
    for (const { seat, total, place } of game.players) {
      const name = (game.names[seat - 1] ?? "").normalize("NFC").trim().replace(/\s+/g, " ");
      if (!name) continue;
      const player = found.get(name.toLowerCase()) ?? { name, games: [] };
      player.games.push({ ...game, total, place });
      found.set(name.toLowerCase(), player);
    }
  }
  return Array.from(found.values(), figuresOf).sort(
    (one, other) =>
      other.won - one.won ||
      other.totals.length - one.totals.length ||
      one.name.localeCompare(other.name),
  );
}

function figuresOf({ name, games }) {
  const counted = withoutCopies(games);
  const won = counted.filter(({ place }) => place === 1).length;
  return { name, totals: counted.map(({ total }) => total), won };
}

function rowOf({ name, totals, won }) {
  const row = document.createElement("tr");
  row.append(Object.assign(document.createElement("th"), { scope: "row", textContent: name }));
  const average = totals.reduce((sum, total) => sum + total) / totals.length;
  for (const figure of [totals.length, won, AVERAGE.format(average), Math.max(...totals)]) {
    row.insertCell().textContent = figure;
  }
  return row;
}
