// What set-up adds for a club: a pasted list of names, and the lines that few players never see.

const NUMBER_OR_BULLET = /^\s*(\d+\s*[.):\t-]|[-–•*])\s*/u;

export function attach(hint) {
  const form = hint.closest("form");
  form.addEventListener("paste", pasteNames);
  form.addEventListener("change", () => arrange(form));
  arrange(form);
}

function arrange(form) {
  const { kind, players, solos } = form.elements;
  for (const line of form.querySelectorAll("[data-fewest]")) {
    line.hidden = kind.value !== "duplicate" || Number(players.value) < line.dataset.fewest;
  }
  // A choice that cannot be seen is not sent.
  solos.disabled = solos.closest("label").hidden;
}

/** One name to a line. On a single line, one comma is taken for "Doe, Ann". */
function namesIn(text) {
  const lines = text.trim().split(/[\r\n\u2028]+/);
  const between = /[\t;]/.test(lines[0]) ? /[\t;]/ : /,.*,/.test(lines[0]) && ",";
  return (lines.length === 1 && between ? lines[0].split(between) : lines)
    .map((name) => name.replace(NUMBER_OR_BULLET, "").replace(/\s+/g, " ").trim())
    .filter(Boolean);
}

/** As if typed, so that it is kept like the rest of an unsaved form. */
function set(field, value) {
  field.value = value;
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}

/** The list fills the field that it is pasted into, and those after it. */
function pasteNames(event) {
  const { form, dataset } = event.target;
  const names = namesIn(event.clipboardData.getData("text"));
  if (!dataset?.name || names.length < 2) return;
  event.preventDefault();
  const { kind, players } = form.elements;
  const fields = [...form.querySelectorAll("[data-name]")].slice(dataset.name - 1);
  const note = form.querySelector("[data-too-many]");
  note.hidden = names.length <= fields.length;
  if (!note.hidden) return note.scrollIntoView({ block: "center" });
  const last = dataset.name - 1 + names.length;
  const count = dataset.name === "1" ? last : Math.max(last, players.value);
  if (!players.options[count - 1].dataset.kinds.includes(kind.value)) set(kind, "duplicate");
  set(players, count);
  for (const [at, name] of names.entries()) set(fields[at], name);
}
