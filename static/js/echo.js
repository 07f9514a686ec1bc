// Show waiting taps at once, however slow the answer. Where letters go is the server's word:
// it lists the free squares ahead of the cursor.

const status = document.querySelector(".status");
const square = (name) => document.getElementById(`square-${name}`);
const isLetter = ({ action }) => action === "key" || action === "type";

/** Every tap since the screen was last painted, answered or not. */
let unpainted = [];

export function echo(tap) {
  unpainted.push(tap);
  show(unpainted);
}

export function clearEcho() {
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
