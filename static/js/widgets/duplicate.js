// The duplicate screen's scrolling and focus: the row of totals, and the forms of a round.

import { goTo } from "../input/keys.js";

export function attach(element) {
  if (element.matches("form")) attachForm(element);
  else if (element.matches(".in-rows")) followNextRow(element);
  else showNextPlayer(element);
}

let resizing;

/** The list changes its height with the way of entry and the drawer, and is not painted again. */
function followNextRow(list) {
  const row = list.querySelector("[aria-current]") ?? list.lastElementChild;
  const show = () => {
    list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
  };
  show();
  resizing?.disconnect();
  resizing = new ResizeObserver(show);
  resizing.observe(list);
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
  const input = form.querySelector("[data-tapped]") ?? form.querySelector("input");
  // The dialog opens only after its content has been attached.
  queueMicrotask(() => {
    goTo(input);
    // A score is typed over, but a rack is added to.
    if (input.name === "rack") input.selectionStart = input.value.length;
  });
}
