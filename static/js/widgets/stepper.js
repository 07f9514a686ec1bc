// The keyboard's focus follows a tapped line to the stepper, and back to the board.

export function attach(stepper) {
  reveal(stepper);
  stepper.querySelector('[data-action="present"]').addEventListener("click", () => {
    // The button is about to go, and the keyboard's focus would go with it.
    document.getElementById("grid").focus({ preventScroll: true });
  });
}

function reveal(stepper) {
  if (document.querySelector("dialog[open]")) return;
  stepper?.querySelector("button").focus({ preventScroll: true });
}

document.addEventListener("scorekeeper:review", () =>
  reveal(document.querySelector("#bar .stepper")),
);
