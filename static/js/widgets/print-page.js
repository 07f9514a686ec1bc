// A blank sheet's own page works without this. It adds a Print button, which phones tuck away.

const button = document.querySelector("[data-print]");

if (button) {
  // Firefox remembers a disabled button across a reload.
  Object.assign(button, { hidden: false, disabled: false });
  button.addEventListener("click", () => window.print());
  // The sheet below no longer matches the form, so the form must be sent first.
  button.form.addEventListener("input", () => {
    button.disabled = true;
  });
}
