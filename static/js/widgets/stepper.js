// On a phone the sheet lies below the board, so a tapped line must bring the board into view.

export function attach(stepper) {
  reveal(stepper);
  stepper.querySelector('[data-action="present"]').addEventListener("click", () => {
    // The button is about to go, and the keyboard's focus would go with it.
    document.getElementById("grid").focus({ preventScroll: true });
  });
}

function reveal(stepper) {
  stepper?.closest(".play").scrollIntoView({ block: "nearest" });
  if (document.querySelector("dialog[open]")) return;
  stepper?.querySelector("button").focus({ preventScroll: true });
}

document.addEventListener("scorekeeper:review", () => reveal(document.querySelector(".stepper")));
