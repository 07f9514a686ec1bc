// What of a pasted page may be sent. A club's page names its players in titles, in rankings and
// beside a top, so only a round's own cells go. This sorts lines by their looks: the server reads
// them, in scoring/published/rows.py.

const LONGEST_ROW = 200;
const NUMBER = String.raw`(?:(?<number>\d{1,3})(?:[.):]{1,2} ?| ))?`;
const TILES = String.raw`(?:[^ \d]{1,2} )*[^ \d]+`;
const RACK = String.raw`(?:(?<rack>${TILES}(?: ?\+ ?${TILES})?) )??`;
const WORD = String.raw`(?<word>[^ ]*\p{L}[^ ]*)(?: \*+)?`;
const PLACE = "(?:1[0-5]|0?[1-9])";
const POSITION = `(?:[A-O][ –-]?${PLACE}|${PLACE}[ –-]?[A-O])(?: across| down)?`;
const POINTS = String.raw`\+?(?<points>\d{1,4})(?:\.0+)?(?: ?(?:pts?|points)\.?)?`;
const ROWS = [
  [WORD, POSITION, POINTS],
  [WORD, POINTS, POSITION],
  [POSITION, WORD, POINTS],
].map((cells) => new RegExp(`^${NUMBER}${RACK}${cells.join(" ")}(?: [\\d .']+$)?(?= |$)`, "iu"));
const LONE_RACK = new RegExp(String.raw`^${NUMBER}[^ \d]{7,12}$`, "u");
const COMMENT = /^(#(?![A-Z]+[?!] )|\/\/)/;
/** Few tops reach these points. None opens a table, and each takes so many tiles from its rack. */
const LIKE_A_TOTAL = 300;
const TILES_OF_A_GREAT_TOP = 5;

/** The text with a stand-in for every line that is no round, so that line numbers hold. */
export function onlyRounds(text) {
  const lines = text.split(/\r\n|\r|\n/).map(cellsOf);
  const rounds = roundsIn(lines);
  const opening = openingRack(lines, rounds);
  const sent = (line, at) => {
    if (rounds[at]) return rounds[at].text;
    if (at === opening) return line;
    if (!/[\p{L}\d]/u.test(line)) return "";
    if (COMMENT.test(line)) return "#";
    // Beside a round it may be a half-copied one, which the server can tell by its outline.
    if (rounds[at - 1] || rounds[at + 1]) return outline(line);
    return /\d/.test(line) ? "x 0" : "x";
  };
  return lines.map(sent).join("\n");
}

function cellsOf(line) {
  const visible = line.normalize("NFC").replace(/\p{Cf}/gu, "");
  const cells = visible.split(/[\s;,"“”]+/).map((cell) => cell.replace(/^\||\|$/g, ""));
  return cells.filter(Boolean).join(" ").slice(0, LONGEST_ROW);
}

const outline = (line) =>
  line.replace(/[\p{L}\p{M}\d]/gu, (each) => {
    if (/\d/.test(each)) return "0";
    return /\p{Lu}/u.test(each) ? "X" : "x";
  });

/** For each line its round, or null. A ranking goes on until a line of text that is no row. */
function roundsIn(lines) {
  let [before, inRanking] = [null, false];
  return lines.map((line) => {
    const found = !COMMENT.test(line) && ROWS.map((row) => row.exec(line)).find(Boolean);
    if (!found) {
      if (line) [before, inRanking] = [null, false];
      return null;
    }
    const round = { text: found[0], ...found.groups };
    inRanking ||= isRanked(round, before);
    before = round;
    return inRanking ? null : round;
  });
}

/** With a class such as 4A, a player's two names and total look like a rack, a word and points. */
function isRanked({ rack, word, points }, before) {
  if (points < LIKE_A_TOTAL) return false;
  if (!before) return true;
  return [rack, before.rack].every((tiles) => takenFrom(tiles, word) < TILES_OF_A_GREAT_TOP);
}

function takenFrom(rack, word) {
  const letters = (text = "") => [...text.toUpperCase().normalize("NFD")];
  const wanted = letters(word);
  const take = (tile) => wanted.includes(tile) && wanted.splice(wanted.indexOf(tile), 1);
  return letters(rack).filter((tile) => tile === "?" || take(tile)).length;
}

/** The line of a first rack that stands alone, where each top is beside the next round's rack. */
function openingRack(lines, rounds) {
  const first = rounds.findIndex(Boolean);
  if (first < 0 || (rounds.findLast(Boolean).rack && Number(rounds[first].number) !== 2)) return -1;
  return lines.slice(0, first).findLastIndex((line) => LONE_RACK.test(line));
}
