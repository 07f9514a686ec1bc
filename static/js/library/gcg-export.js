// The panel that saves the open game as a GCG file.

import { download } from "../store/files.js";
import { namesOf } from "../store/records.js";
import { currentRecord } from "../sync/outbox.js";
import { onButtons } from "./game-panels.js";
import { withNames } from "./gcg-names.js";

export function attach(panel) {
  const files = panel.querySelectorAll("[data-program]");
  for (const file of files) {
    const text = file.querySelector("textarea");
    text.value = withNames(text.defaultValue, namesOf(currentRecord()));
    onButtons(file, {
      save: () => save(text.value, files.length > 1 ? [file.dataset.program] : []),
    });
  }
  const showChosen = () => {
    const chosen = panel.querySelector('[name="program"]:checked');
    if (chosen) for (const file of files) file.hidden = file.dataset.program !== chosen.value;
  };
  panel.addEventListener("change", showChosen);
  // The choice may have been made while this module was loading.
  showChosen();
}

function save(text, program) {
  const nicks = Array.from(text.matchAll(/^#player\d (\S+)/gm), ([, nick]) => nick);
  const filename = `${[...nicks, new Date().toISOString().slice(0, 10), ...program].join("-")}.gcg`;
  // Some browsers would add .txt to the name of a text/plain file.
  download(filename, text, "application/octet-stream");
}
