// The panel that opens a GCG file, after showing what was found in it.

import { decode } from "./decoding.js";
import { ask, fixNames, onButtons, onFile, part, say } from "./game-panels.js";
import { strip } from "./gcg-names.js";
import { addCopy, findCopy, showGame } from "./stored-games.js";

const TYPING_MS = 200;
const LONGEST_QUOTE = 120;

export function attach(panel) {
  const [paste, editions, submit] = ["textarea", "select", ".submit"].map((selector) =>
    panel.querySelector(selector),
  );
  const mostBytes = Number(panel.dataset.mostBytes);
  const keywords = new Set(panel.dataset.keywords.split(","));
  let [file, game, timer, latest] = [null, null, 0, 0];

  /** Withdraw what was shown, and whatever is still on its way. */
  function forget(sentence) {
    clearTimeout(timer);
    latest += 1;
    submit.hidden = true;
    say(panel, sentence);
  }

  /** `cause` is the sentence that says why there is no text, if there is none. */
  function take(text, cause) {
    const refusal = text === null ? cause : text.length > mostBytes && "tooLarge";
    forget(refusal);
    part(panel, "edition").hidden = true;
    if (refusal) return;
    file = strip(text, keywords);
    read("");
  }

  async function read(edition) {
    const turn = latest;
    const { text, numbers } = file;
    const reply = await ask("/games/gcg/read/", { text, numbers, edition }, panel);
    if (turn !== latest) return;
    if (reply.refusal) {
      say(panel, "refused").textContent = reply.refusal;
      return;
    }
    const shortened = (name) =>
      [...name].slice(0, Number(panel.dataset.nameLength)).join("").trim();
    game = {
      sheet: reply.sheet,
      names: reply.names.map((name) => file.reveal(name)).map(shortened),
    };
    showReport(say(panel, "report"), reply.html, file, game.names);
    if (reply.guess) {
      editions.value = reply.guess;
      part(panel, "edition").hidden = false;
    }
    submit.hidden = !reply.sheet;
  }

  onFile(panel, mostBytes, async (bytes) => {
    paste.value = "";
    forget();
    const turn = latest;
    const text = bytes && (await decode(bytes));
    if (turn !== latest) return;
    take(text, bytes ? "notUtf8" : "tooLarge");
  });
  paste.addEventListener("input", () => {
    forget();
    if (paste.value) timer = setTimeout(() => take(paste.value), TYPING_MS);
  });
  // A quick paste can beat this module's loading.
  if (paste.value) take(paste.value);
  editions.addEventListener("change", () => {
    forget();
    read(editions.value);
  });
  onButtons(panel, {
    open: () =>
      showGame(findCopy("gcg", game.sheet, game.names) ?? addCopy("gcg", game.sheet, game.names)),
  });
}

const quoted = (text) => (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

function showReport(report, html, { lines, reveal }, names) {
  report.innerHTML = html;
  fixNames(report, names);
  for (const problem of report.querySelectorAll('[data-part="problem"]')) {
    problem.textContent = reveal(problem.textContent, quoted);
  }
  for (const quote of report.querySelectorAll("[data-quote]")) {
    quote.textContent = lines[quote.dataset.quote - 1].slice(0, LONGEST_QUOTE);
  }
}
