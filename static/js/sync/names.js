// Names exist only in the browser. The server writes slots, and they are filled here as text.

const NARROW = ".totals, .result, .status, .tools, .paper, .options, .by-player";
const SAME_START = 4;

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

/** Names that begin alike and are too long for the totals lose their middle, not their end. */
function keepApart() {
  const totals = [
    ...document.querySelectorAll(":is(.totals, .podium) [data-player]:not(.spoken *)"),
  ];
  for (const slot of totals) slot.textContent = written.get(slot);
  const names = totals.map((slot) => [...slot.textContent]);
  const shortened = totals.flatMap((total, at) => {
    const shared = (other) => names[at].findIndex((letter, n) => letter !== other[n]);
    const alike = Math.max(...names.map(shared));
    if (alike < SAME_START || total.scrollWidth <= total.clientWidth) return [];
    return [[total.dataset.player, [names[at][0], "…", ...names[at].slice(alike)].join("")]];
  });
  for (const [seat, name] of shortened) {
    for (const slot of document.querySelectorAll(`:is(${NARROW}) [data-player="${seat}"]`)) {
      slot.textContent = name;
    }
  }
}

/** The names typed into a form, or undefined if it asks for none. */
export function typedNames(form) {
  const inputs = [...form.querySelectorAll("[data-name]")].filter(
    (input) => !input.closest("[hidden]"),
  );
  if (inputs.length === 0) return undefined;
  return inputs.map(({ value, maxLength }) =>
    [...value.normalize("NFC").trim()].slice(0, maxLength).join(""),
  );
}
