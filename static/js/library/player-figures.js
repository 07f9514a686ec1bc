// Each player's figures across games. They go by name, so only the browser can gather them.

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
  for (const { players, names } of games) {
    for (const { seat, total, place } of players) {
      const name = (names[seat - 1] ?? "").normalize("NFC").trim().replace(/\s+/g, " ");
      if (!name) continue;
      const player = found.get(name.toLowerCase()) ?? { name, totals: [], won: 0 };
      player.totals.push(total);
      if (place === 1) player.won += 1;
      found.set(name.toLowerCase(), player);
    }
  }
  return [...found.values()].sort(
    (one, other) =>
      other.won - one.won ||
      other.totals.length - one.totals.length ||
      one.name.localeCompare(other.name),
  );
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
