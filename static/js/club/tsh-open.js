// The panel that opens a tsh file as a night, after showing what was found in it.

import { decode } from "../library/decoding.js";
import { ask, fill, onButtons, onFile, part, say } from "../library/game-panels.js";
import * as nights from "./nights.js";
import { openNight } from "./place.js";
import { fieldKey, shownName, withoutWords } from "./tsh-text.js";

export function attach(panel) {
  const { mostBytes, readKeys, uncountedKeys, nameLength } = panel.dataset;
  const submit = panel.querySelector(".submit");
  const [date, isOwn] = part(panel, "night").querySelectorAll("input");
  let [found, filename, latest] = [null, "", 0];

  async function read(bytes) {
    const turn = ++latest;
    submit.hidden = part(panel, "night").hidden = true;
    say(panel);
    const text = bytes && (await decode(bytes));
    if (text === null) return say(panel, bytes ? "notUtf8" : "tooLarge");
    const file = withoutWords(text, readKeys.split(" "));
    const reply = await ask("/club/tsh/read/", { text: file.text }, panel);
    if (turn !== latest) return;
    if (reply.event) return report(reply, file.players);
    say(panel, "refused").textContent = reply.refusal ?? file.reveal(reply.problem);
  }

  function report({ event, entries }, players) {
    const tsh = players.map((player, index) => ({
      ...entries[index],
      ...player,
      shown: shownName(player.name, Number(nameLength)),
    }));
    found = { event, tsh, title: shownName(filename.replace(/\.t$/i, ""), Number(nameLength)) };
    const kept = new Set(players.flatMap((player) => player.kept.map(fieldKey)));
    const keys = uncountedKeys.split(" ").filter((key) => kept.has(key));
    const counts = { players: players.length, rounds: event.rounds.length };
    fill(say(panel, "found"), { ...counts, file: filename, keys: keys.join(", ") });
    part(panel, "uncounted").hidden = keys.length === 0;
    submit.hidden = part(panel, "night").hidden = false;
  }

  date.value = nights.today();
  panel.addEventListener("input", ({ target }) => {
    filename = target.files?.[0]?.name ?? filename;
  });
  onFile(panel, Number(mostBytes), read);
  onButtons(panel, {
    open() {
      if (!date.reportValidity()) return;
      const { event, ...more } = { ...found, date: date.value, guest: !isOwn.checked };
      const names = more.tsh.map(({ shown }) => shown);
      panel.closest("dialog").close();
      openNight(nights.add(event, names, more));
    },
  });
}
