// The panel that saves the open game as a GCG file.

import { download } from "../store/files.js";
import { namesOf } from "../store/records.js";
import { currentRecord } from "../sync/outbox.js";
import { onButtons } from "./game-panels.js";
import { withNames } from "./gcg-names.js";

export function attach(panel) {
  const file = panel.querySelector("textarea");
  file.value = withNames(file.defaultValue, namesOf(currentRecord()));
  const nicks = Array.from(file.value.matchAll(/^#player\d (\S+)/gm), ([, nick]) => nick);
  const filename = `${nicks.join("-")}-${new Date().toISOString().slice(0, 10)}.gcg`;
  // Some browsers would add .txt to the name of a text/plain file.
  onButtons(panel, { save: () => download(filename, file.value, "application/octet-stream") });
}
