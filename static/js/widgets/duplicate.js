// The duplicate screen's scrolling and focus: the row of totals, and the forms of a round.

export function attach(element) {
  if (element.matches("form")) attachForm(element);
  else showNextPlayer(element);
}

function showNextPlayer(totals) {
  const next = totals.querySelector("[aria-current]");
  if (!next || next.offsetLeft + next.offsetWidth <= totals.clientWidth) return;
  // By whole cards, since a total half hidden behind the tops reads as another number.
  const cards = [...next.parentElement.children].slice(1);
  const room = totals.clientWidth - cards[0].offsetLeft;
  const end = next.offsetLeft + next.offsetWidth;
  totals.scrollLeft =
    cards.find((card) => end - card.offsetLeft <= room).offsetLeft - cards[0].offsetLeft;
}

function attachForm(form) {
  const inputs = [...form.querySelectorAll("input")];
  // The dialog opens only after its content has been attached.
  queueMicrotask(() => enter(form.querySelector("[data-tapped]") ?? inputs[0]));
  form.addEventListener("keydown", (event) => {
    const at = inputs.indexOf(event.target);
    if (event.key !== "Enter" || at < 0 || at === inputs.length - 1) return;
    event.preventDefault();
    enter(inputs[at + 1]);
  });
}

/** A score is typed over, and a rack is added to. */
function enter(input) {
  input.focus();
  // Focus alone may leave a field under the form's buttons, which stick to its foot.
  input.scrollIntoView({ block: "center" });
  input.setSelectionRange(input.name === "rack" ? input.value.length : 0, input.value.length);
}
