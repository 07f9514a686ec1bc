// The panel that saves the open night as a tsh file, after saying what the file cannot hold.

import { ask, fill, onButtons, part, say } from "../library/game-panels.js";
import { download } from "../store/files.js";
import * as nights from "./nights.js";
import { openId } from "./place.js";
import { withWords } from "./tsh-text.js";

const LAST_IN_LATIN_1 = 0xff;

export async function attach(panel) {
  const { event, names, date, tsh = [] } = nights.load(openId());
  const entries = tsh.map(({ rating, fields }) => ({ rating, fields }));
  const reply = await ask("/club/tsh/write/", { event, entries }, panel);
  if (reply.refusal) {
    say(panel, "refused").textContent = reply.refusal;
    return;
  }
  const { text, respelt } = withWords(reply.text, names, tsh);
  const codes = Array.from(text.normalize("NFC"), (letter) => letter.codePointAt(0));
  const fits = codes.every((code) => code <= LAST_IN_LATIN_1);
  const encoding = panel.querySelector("select");
  Object.assign(encoding, { value: fits ? "latin-1" : "utf-8", disabled: !fits });
  fill(say(panel, "ready"), { names: respelt.join("; ") });
  part(panel, "byes").hidden = !reply.loses_byes;
  part(panel, "renamed").hidden = respelt.length === 0;
  part(panel, "unicode").hidden = fits;
  panel.querySelector(".submit").hidden = false;
  onButtons(panel, {
    save({ dataset }) {
      const content = encoding.value === "latin-1" ? Uint8Array.from(codes) : text;
      // Some browsers would add .txt to the name of a text/plain file.
      download(`${dataset.file}-${date}.t`, content, "application/octet-stream");
    },
  });
}
