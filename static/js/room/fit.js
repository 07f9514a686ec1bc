// Type as large as the screen allows. Only the browser knows how wide the names are.

import { shortened } from "../sync/names.js";

const COLUMNS = [1, 2, 3, 4];
const TRIAL_PX = 20;
/** Text does not scale quite evenly. */
const SPARING = 0.97;
/** A long name shrinks by itself down to this, and is cut only after that. */
const SMALLEST_NAME = 0.65;

const isCut = (element) => element.scrollWidth > element.clientWidth;

export function fit(room) {
  const columns = room.querySelector(".room-columns");
  if (columns) fitColumns(columns);
  for (const line of room.querySelectorAll("[data-shrinks]")) shrink(line, 0);
}

/** Deal a table's rows into whichever number of columns gives the largest type. */
function fitColumns(box) {
  const rows = [...box.querySelectorAll("tbody tr")];
  const names = [...box.querySelectorAll("[data-player]")];
  for (const name of names) {
    name.dataset.whole ??= name.textContent;
    name.textContent = name.dataset.whole;
    name.removeAttribute("style");
  }
  // Every measure in the tables is in em, so one trial of a layout gives its size.
  const [width, height] = [box.clientWidth, box.clientHeight];
  box.style.cssText = `font-size: ${TRIAL_PX}px; width: max-content; height: max-content`;
  const scales = COLUMNS.map((count) => {
    deal(box, rows, count);
    return Math.min(width / box.offsetWidth, height / box.offsetHeight);
  });
  const best = Math.max(...scales);
  deal(box, rows, COLUMNS[scales.indexOf(best)]);
  box.style.cssText = `--fitted: ${Math.floor(TRIAL_PX * best * SPARING)}px`;
  // Where the width has set the size, the rows share the height that is left.
  const [longest] = box.children;
  const spare = Math.max(0, SPARING * height - longest.offsetHeight);
  box.style.setProperty("--spare", `${Math.floor(spare / longest.rows.length / 2)}px`);
  widen(names.filter(isCut));
  fitNames(names.filter(isCut));
}

/** A long name has no say in the layout, but may fill the cell that this has given it. */
function widen(names) {
  const widths = names.map((name) => {
    const cell = name.closest("td, th");
    const end =
      cell.getBoundingClientRect().right - Number.parseFloat(getComputedStyle(cell).paddingRight);
    return Math.floor(end - name.getBoundingClientRect().left);
  });
  for (const [at, name] of names.entries()) name.style.maxWidth = `${widths[at]}px`;
}

function deal(box, rows, count) {
  const head = box.querySelector("thead");
  const length = Math.ceil(rows.length / count);
  box.replaceChildren();
  for (let start = 0; start === 0 || start < rows.length; start += length || 1) {
    const table = box.appendChild(document.createElement("table"));
    table.append(head.cloneNode(true));
    table.createTBody().append(...rows.slice(start, start + length));
  }
}

/** Names that would look the same once cut lose their middles instead. */
function fitNames(long) {
  for (const name of long) {
    shrink(name, SMALLEST_NAME);
    if (!isCut(name)) continue;
    const { whole } = name.dataset;
    const start = whole.slice(0, (whole.length * name.clientWidth) / name.scrollWidth - 2);
    const alike = long.map((each) => each.dataset.whole).filter((each) => each.startsWith(start));
    const short = shortened(whole, alike);
    if (short !== whole) keepEnd(name, [...short].slice(2).join(""));
  }
}

/** Show the `end` of a name, after as much of its start as there is room for. */
function keepEnd(name, end) {
  const start = [...name.dataset.whole.slice(0, -end.length)];
  do {
    start.pop();
    name.textContent = `${start.join("").trimEnd()}…${end}`;
  } while (start.length > 1 && isCut(name));
}

function shrink(element, least) {
  element.style.removeProperty("--shrunk");
  if (!isCut(element)) return;
  const share = (SPARING * element.clientWidth) / element.scrollWidth;
  element.style.setProperty("--shrunk", Math.max(least, share));
}
