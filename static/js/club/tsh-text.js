// What a tsh file says in words stays in the browser: only its numbers go to the server's reader,
// and the words are put back into what its writer gives. scoring/event/tsh.py has the format.

const RATING = /^\d+([.+]\d+)*$/;
const NUMBER = /^[-+−]?\d+$/;
const SECTION = /(?:\\.|[^;])+/g;
const INVISIBLE = ["\ufeff", "\u200b", "\x1a"];
const MEMBER_ID = /:[A-Z]*\d+$/;
const ARCHIVED = "#begin_file";
const LONGEST_QUOTE = 40;

const wordsOf = (text) => text.match(/\S+/g) ?? [];
export const fieldKey = (section) => wordsOf(section)[0];

/**
 * `text` has the file's lines with no words but `readKeys`. Each of `players` has its `name`, and
 * the fields that are `kept` back. `reveal` gives a refusal the word that it is about.
 */
export function withoutWords(file, readKeys) {
  const [players, strays] = [[], []];

  /** The reader stops at the first word that is no number, so what follows need not be sent. */
  function numbersIn(words) {
    const stray = words.findIndex((word) => !NUMBER.test(word));
    if (stray < 0) return words.join(" ");
    return [...words.slice(0, stray), `?${strays.push(words[stray])}`].join(" ");
  }

  function stripLine(line) {
    if (line.startsWith(ARCHIVED)) return ARCHIVED;
    if (line === "" || line.startsWith("#")) return "";
    const [head, scores = "", ...rest] = line.split(";");
    const words = wordsOf(head);
    const name = words.splice(0, words.findLastIndex((word) => !RATING.test(word)) + 1).join(" ");
    const fields = (rest.join(";").match(SECTION) ?? [])
      .map((field) => field.trim())
      .filter((field) => field && fieldKey(field).toLowerCase() !== "password");
    const isRead = (field) => readKeys.includes(fieldKey(field));
    players.push({ name, kept: fields.filter((field) => !isRead(field)) });
    const sent = fields
      .filter(isRead)
      .map((field) => `${fieldKey(field)} ${numbersIn(wordsOf(field).slice(1))}`);
    return [[name && "P", ...words].join(" "), numbersIn(wordsOf(scores)), ...sent].join(";");
  }

  const visible = INVISIBLE.reduce((text, mark) => text.replaceAll(mark, ""), file);
  const lines = visible.split(/\r\n?|\n/).map((line) => stripLine(line.trim()));
  const reveal = (sentence) =>
    sentence.replace(/\?(\d+)/, (_, number) => strays[number - 1].slice(0, LONGEST_QUOTE));
  return { text: file.includes("\0") ? "\0" : lines.join("\n"), players, reveal };
}

/** A file's name for a player as the night shows it: without a member's number, and cut to fit. */
export const shownName = (name, length) =>
  [...(name.replace(MEMBER_ID, "") || name).normalize("NFC")].slice(0, length).join("").trim();

/** A number at its end would be read as the rating, and a `#` at its start as a comment. */
function safeName(name) {
  const words = wordsOf(name.replaceAll(";", ",").replace(/^[#\s]+/, ""));
  while (RATING.test(words.at(-1))) {
    words.splice(-2, 2, ["Player", ...words].slice(-2).join("_"));
  }
  return words.join(" ");
}

/**
 * The writer's `text` with each player's name and kept fields, and the names that were `respelt`.
 * A player who has not been renamed since the file was opened is written just as it had them.
 */
export function withWords(text, names, entries) {
  const respelt = [];
  const lines = text.trimEnd().split("\n");
  const restored = lines.map((line, index) => {
    const { name: inFile = "", shown, kept = [] } = entries[index] ?? {};
    const [head, scores, ...fields] = line.split(";").map((section) => section.trim());
    const [standIn, ...numbers] = wordsOf(head);
    const given = names[index] ?? "";
    const safe = safeName(given) || standIn;
    const name = given === shown ? inFile : safe + (inFile.match(MEMBER_ID) ?? "");
    if (given && given !== shown && safe !== wordsOf(given).join(" ")) respelt.push(safe);
    const sections = [[name, ...numbers].join(" "), scores, ...[...fields, ...kept].sort()];
    return `${sections.join("; ").trimEnd()}\n`;
  });
  return { text: restored.join(""), respelt };
}
