// Names exist only in the browser. The server writes slots, and they are filled here as text.

const NARROW = ".totals, .result, .status, .tools, .paper";
const SAME_START = 4;
const KEPT_END = 3;

const filled = new WeakSet();
const written = new WeakMap();

/** Fill the name slots below `root`, and its name inputs the first time that they are seen. */
export function fillNames(root, names) {
  let changed = false;
  for (const slot of root.querySelectorAll("[data-player]")) {
    slot.dataset.unnamed ??= slot.textContent;
    const name = names[slot.dataset.player - 1] || slot.dataset.unnamed;
    if (written.get(slot) === name) continue;
    written.set(slot, name);
    slot.textContent = name;
    changed = true;
  }
  // Measuring forces a layout, which a key's tap must not pay for.
  if (changed && root === document) keepApart();
  for (const input of root.querySelectorAll("[data-name]")) {
    if (!filled.has(input)) input.value = names[input.dataset.name - 1] ?? "";
    filled.add(input);
  }
}

/** A name that begins as another does loses its middle, so that they differ however they are cut. */
export function shortened(name, others) {
  const letters = [...name];
  const shared = (other) => letters.findIndex((letter, at) => letter !== [...other][at]);
  const alike = Math.max(...others.map(shared));
  if (alike < SAME_START) return name;
  const from = letters[alike - 1] === " " ? alike : Math.min(alike, letters.length - KEPT_END);
  return [letters[0], "…", ...letters.slice(from)].join("");
}

/** Shorten names where they do not fit. The drawer, which may be closed, goes by the totals. */
function keepApart() {
  const slots = [...document.querySelectorAll(`:is(${NARROW}) [data-player]:not(.spoken *)`)];
  for (const slot of slots) slot.textContent = written.get(slot);
  const names = [...new Set(slots.map((slot) => slot.textContent))];
  const isCut = (slot) => {
    const box = slot.closest("th, #add-label small") ?? slot;
    return box.scrollWidth > box.clientWidth;
  };
  const inTotals = slots.filter((slot) => slot.closest(".totals, .podium") && isCut(slot));
  const cut = slots.filter(
    (slot) => isCut(slot) || inTotals.some((total) => total.textContent === slot.textContent),
  );
  for (const slot of cut) slot.textContent = shortened(slot.textContent, names);
}

// A stored game can be painted before these styles, which decide what fits.
document.getElementById("game-styles")?.addEventListener("load", keepApart);

/** The names typed into a form, or undefined if it asks for none. */
export function typedNames(form) {
  const inputs = [...form.querySelectorAll("[data-name]")]
    .filter((input) => !input.closest("[hidden]"))
    .sort((one, other) => one.dataset.name - other.dataset.name);
  if (inputs.length === 0) return undefined;
  return inputs.map(({ value, maxLength }) =>
    [...value.normalize("NFC").trim()].slice(0, maxLength).join(""),
  );
}
