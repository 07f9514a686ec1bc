// Taking names and comments out of a GCG file, and putting names into one. A line is rebuilt from
// what is known to be game, so whatever is not recognised stays in the browser.

// More than a full sheet needs, so the server still finds the line at which one overflows.
const MOST_LINES = 5000;
const MOST_STRAY_LINES = 20;
const LONGEST_EVENT = 400;
const FREE_TEXT = ["note", "title", "description", "comment", "-"];
const SETTINGS = "tile-distribution tile-set game-type board-layout game-board orientation".split(
  " ",
);

// These follow scoring/gcg/decoding.py, events.py and header.py. A test holds the two sides together.
// biome-ignore lint/suspicious/noControlCharactersInRegex: files do hold them.
const [INVISIBLE, SPACES] = [/[\0\ufeff\u200b\x1a\ud800-\udfff]/gu, /[\s\x1c-\x1f\x85]+/g];
const LINE_END = /\r\n|\r|\n/;
const AFTER_THE_NAME = /^( ?[\w-]+) ?[:=]/;
const NICK = /^> ?(\S+) ?: ?(.*)$/;
const SCORE = / (?<score>(?:\+-|[+-])?\d+)(?: (?<total>[+-]?\d+)(?: .*)?| [^\d+-].*)?/.source;
const form = (what, score = SCORE) =>
  new RegExp(`^(?:(?<rack>[^\\s()+-]+) )?(?<what>${what.source})${score}$`, "i");
const FORMS = [
  form(/\(challenge\)|\(time\)/),
  form(/(?:\d{1,2}[A-Z]|[A-Z]\d{1,2}) [^\s+-]+/),
  form(/--/),
  form(/-/, `(?:${SCORE})?`),
  form(/-(?<tiles>[^\s+-]+)/, `(?:${SCORE})?`),
  form(/\((?<tiles>[^\s()]+)\)/),
];
const GARBLED = /[ÂÃÄÅÎÏÐÑ][\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]/;
const STAND_IN = /text\d+(?:super|Ã©)?/g;

/**
 * A file's game without its free text: `text` has the lines that matter, and `numbers` their
 * places among the file's `lines`. `reveal` turns the stand-ins in a reply back into what they
 * hide, as `shown` writes it. `keywords` are the values of pragmas that the server understands.
 */
export function strip(file, keywords) {
  const lines = file
    .replace(INVISIBLE, "")
    .normalize("NFC")
    .split(LINE_END)
    .map((line) => line.replace(SPACES, " ").trim());
  const { hide, reveal } = standIns();
  const names = wordsOfNames(lines);
  // A file that is not text, or has only comments, is still refused as what it is.
  const kept = lines.some(Boolean) ? [[0, file.includes("\0") ? "#\0" : "#"]] : [];
  let [inText, strays] = [false, 0];
  for (const [at, line] of lines.entries()) {
    const keep = (text) => text && kept.length < MOST_LINES && kept.push([at + 1, text]);
    if (line.startsWith("#")) {
      const [name, ...words] = line.slice(1).replace(AFTER_THE_NAME, "$1 ").trim().split(/ +/);
      inText = FREE_TEXT.includes(name.toLowerCase());
      if (words.length > 0) keep(pragma(name.toLowerCase(), words, keywords, hide));
    } else if (line.startsWith(">")) {
      inText = false;
      keep(event(line, names, hide));
    } else if (line && !inText && strays++ < MOST_STRAY_LINES) {
      inText = true;
      // After a pragma, even an empty one, the server takes this for new stray text.
      keep("#");
      keep("?");
    }
  }
  const text = kept.map(([, line]) => line).join("\n");
  return { text, numbers: kept.map(([number]) => number), lines, reveal };
}

/** Equal texts get the same stand-in, and different texts never do. */
function standIns() {
  const [byText, byStandIn] = [new Map(), new Map()];
  return {
    hide(text, ending = "") {
      if (!byText.has(text)) byText.set(text, `text${byText.size}`);
      byStandIn.set(byText.get(text) + ending, text);
      return byText.get(text) + ending;
    },
    reveal: (text, shown = String) =>
      text.replace(STAND_IN, (standIn) => shown(byStandIn.get(standIn) ?? standIn)),
  };
}

function pragma(name, words, keywords, hide) {
  const value = words.join(" ");
  if (/^player[1-6]$/.test(name)) {
    // The stand-in for a garbled name is garbled too, so that the server flags its line.
    const full = hide(words.slice(1).join(" ") || words[0], GARBLED.test(value) ? "Ã©" : "");
    return `#${name} ${hide(words[0])} ${full}`;
  }
  if (name === "tile") return value.includes("[") ? "#tile []" : null;
  if (name === "lexicon") {
    const [family] = value.toLowerCase().match(/^[a-z]*/);
    return `#lexicon ${keywords.has(family) ? family : "?"}`;
  }
  if (!SETTINGS.includes(name)) return null;
  const known = value.toLowerCase();
  return `#${name} ${keywords.has(known) ? known : hide(value, known.endsWith("super") ? "super" : "")}`;
}

/** The words of nicks and names that cannot be mistaken for a rack, which is in capitals. */
function wordsOfNames(lines) {
  const words = lines.flatMap((line) =>
    /^# ?player/i.test(line)
      ? line.split(" ")
      : (NICK.exec(line.slice(0, LONGEST_EVENT))?.[1] ?? []),
  );
  return new Set(words.filter((word) => word.length > 1 && word !== word.toUpperCase()));
}

/** The event up to its total, or a bare ">", which the server names as unreadable. */
function event(line, names, hide) {
  const [, nick, rest] = NICK.exec(line.slice(0, LONGEST_EVENT)) ?? [];
  const plain = rest?.replace(/[−–]/g, "-") ?? "";
  const found = FORMS.map((pattern) => pattern.exec(plain)).find(Boolean);
  if (!found) return ">";
  const { rack, what, tiles, score, total } = found.groups;
  if (names.has(tiles)) return ">";
  return [`>${hide(nick)}:`, !names.has(rack) && rack, what, score, total]
    .filter(Boolean)
    .join(" ");
}

/** An exported file, whose players are P1 "Player 1" and so on, with the names put in. */
export function withNames(text, names) {
  const nicks = new Map();
  const declare = (_line, place, seat, unnamed) => {
    const name = (names[seat - 1] ?? "").replace(/[\s\p{Cc}]+/gu, " ").trim();
    let nick = name.replace(/[^\p{L}\p{M}\p{N}]+/gu, "_").replace(/^_|_$/g, "") || `P${seat}`;
    const taken = [...nicks.values()].map((each) => each.toLowerCase());
    while (taken.includes(nick.toLowerCase())) nick += seat;
    nicks.set(seat, nick);
    return `#player${place} ${nick} ${name || unnamed}`;
  };
  return text
    .replace(/^#player(\d) P(\d) (.*)$/gm, declare)
    .replace(/^>P(\d):/gm, (_start, seat) => `>${nicks.get(seat)}:`);
}
