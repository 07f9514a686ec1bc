// Focus among the fields for typed words.

const byTouch = matchMedia("(pointer: coarse)");

export function attach(fields) {
  const main = fields.querySelector("input");
  if (!byTouch.matches && !document.querySelector("dialog[open]")) main.focus();

  // A tile or a mark must not take the focus, or the phone's keyboard would close in mid-word.
  fields.addEventListener("mousedown", (event) => {
    if (event.target.closest("button")) event.preventDefault();
  });

  fields.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.target.matches("input")) return;
    // On a phone this key puts the keyboard away, and must not add a move that is still unmarked.
    if (byTouch.matches || event.isComposing) event.stopPropagation();
    if (event.isComposing) return;
    if (byTouch.matches) event.target.blur();
    else main.focus();
  });
}
