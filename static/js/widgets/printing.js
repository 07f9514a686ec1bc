// The print panel. What goes on paper is its preview, names and all, once for each copy.

/** While the request for it goes unanswered, the preview is that of earlier options. */
const isStale = () => document.querySelector('#print-request [data-say="waiting"]:not([hidden])');
const preview = () => !isStale() && document.querySelector("#print-preview [data-copies]");
const button = () => document.querySelector("[data-print]");

/** Whether Print was pressed while a change of option still awaited its answer. */
let waiting = false;

export function attach(form) {
  waiting = false;
  form.querySelector("[data-print]").addEventListener("click", () => {
    // Not a tap: Safari asks for leave to print unless that follows a touch directly.
    waiting = "pending" in document.body.dataset;
    if (!waiting) print();
  });
  follow();
}

function follow() {
  button()?.toggleAttribute("disabled", !preview());
  if (waiting && preview()) setTimeout(print);
  waiting = false;
}

function print() {
  // Not every phone sends beforeprint.
  layOut();
  window.print();
}

function layOut() {
  const pages = preview();
  const copies = Array.from({ length: pages ? pages.dataset.copies : 0 }, () => [
    ...pages.cloneNode(true).children,
  ]);
  document.querySelector(".printout")?.replaceChildren(...copies.flat());
}

document.addEventListener("scorekeeper:settled", follow);
addEventListener("beforeprint", layOut);
