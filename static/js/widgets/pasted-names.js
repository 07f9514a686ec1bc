// A list pasted into one of set-up's name fields fills that field and those after it.

const NUMBER_OR_BULLET = /^\s*(\d+\s*[.):\t-]|[-–•*])\s*/u;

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

export function pasteNames(event) {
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
