// Show waiting taps at once, however slow the answer. Where letters go is the server's word:
// it lists the free squares ahead of the cursor.

const QUICK_MS = 50;

const status = document.querySelector(".status");
const square = (name) => document.getElementById(`square-${name}`);
const isLetter = ({ action }) => action === "key" || action === "type";

/** Every tap since the screen was last painted, answered or not. */
let unpainted = [];

let waitingSince;
let answersAreQuick = false;
let timer;

export function echo(tap) {
  if (unpainted.push(tap) === 1) waitingSince = performance.now();
  clearTimeout(timer);
  // Painting an echo would hold up an answer that is about to come anyway.
  if (answersAreQuick && unpainted.length === 1) timer = setTimeout(show, QUICK_MS, unpainted);
  else show(unpainted);
}

export function clearEcho() {
  if (unpainted.length > 0) answersAreQuick = performance.now() - waitingSince < QUICK_MS;
  clearTimeout(timer);
  unpainted = [];
  show(unpainted);
}

function show(taps) {
  for (const { dataset } of document.querySelectorAll("[data-echo], [data-aimed]")) {
    delete dataset.echo;
    delete dataset.aimed;
  }
  const lastOther = taps.findLastIndex((tap) => !isLetter(tap));
  const letters = taps.slice(lastOther + 1).map(({ value }) => value.toUpperCase());
  if (taps[lastOther]?.action === "square") {
    square(taps[lastOther].value)?.toggleAttribute("data-aimed", true);
  }
  const ahead = lastOther < 0 ? status.querySelector("[data-ahead]")?.dataset.ahead : "";
  const squares = ahead ? ahead.split(" ") : [];
  if (letters.length > squares.length) status.dataset.echo = letters.join("");
  else for (const [at, letter] of letters.entries()) square(squares[at]).dataset.echo = letter;
}
