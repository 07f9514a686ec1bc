// The set-up's box for a published game: sending its rounds, keeping it in sight, and finding a
// line that is named.

import { tap } from "../sync/outbox.js";
import { onlyRounds } from "./published-rows.js";

export function attach(box) {
  const [details, text] = [box.querySelector("details"), box.querySelector("textarea")];
  const showAll = () => details.open && box.scrollIntoView({ block: "nearest" });
  const sent = box.querySelector("[name=published]");
  const send = () => {
    const rounds = onlyRounds(text.value);
    if (rounds === sent.value) return;
    sent.value = rounds;
    details.open = true;
    tap({ action: "paste-game", value: rounds });
  };
  text.addEventListener("input", send);
  // Text that comes back after a reload is announced by the form.
  text.form.addEventListener("change", send);
  send();
  // The report comes after the paste, and would lie under the form's buttons.
  new ResizeObserver(showAll).observe(box);
  box.addEventListener("click", ({ target }) => {
    if (!target.dataset.lineNumber) return;
    details.open = true;
    selectLine(text, Number(target.dataset.lineNumber));
  });
}

function selectLine(text, number) {
  const lines = text.value.split("\n");
  const end = lines.slice(0, number).join("\n").length;
  text.focus();
  text.setSelectionRange(end - (lines[number - 1]?.length ?? 0), end);
  text.scrollTop = (text.scrollHeight * (number - 2)) / lines.length;
}
