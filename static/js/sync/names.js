// Names exist only in the browser. The server writes slots, and they are filled here as text.

const NARROW = ".totals, .status, .tools, .paper, .options, .by-player, .settlement";

const filled = new WeakSet();

/** Fill the name slots below `root`, and its name inputs the first time that they are seen. */
export function fillNames(root, names) {
  for (const slot of root.querySelectorAll("[data-player]")) {
    slot.dataset.unnamed ??= slot.textContent;
    const name = names[slot.dataset.player - 1] || slot.dataset.unnamed;
    if (slot.textContent !== name) slot.textContent = name;
  }
  if (root === document) keepApart(names);
  for (const input of root.querySelectorAll("[data-name]")) {
    if (!filled.has(input)) input.value = names[input.dataset.name - 1] ?? "";
    filled.add(input);
  }
}

/** Names that begin alike and are too long for the totals lose their middle, not their end. */
function keepApart(names) {
  for (const [at, name] of names.entries()) {
    const letters = [...(name ?? "")];
    const shared = (other) => letters.findIndex((letter, n) => letter !== [...(other ?? "")][n]);
    const alike = Math.max(...names.map(shared));
    const slots = `[data-player="${at + 1}"]`;
    const total = alike > 4 && document.querySelector(`.totals ${slots}`);
    if (!total || total.scrollWidth <= total.clientWidth) continue;
    for (const slot of document.querySelectorAll(`:is(${NARROW}) ${slots}`)) {
      slot.textContent = [letters[0], "…", ...letters.slice(alike)].join("");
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
