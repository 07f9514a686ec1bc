// Reveal takes two taps while the round's clock runs, which only the browser knows.

export function attach(button) {
  // This runs before the page's own listener, which looks for `data-confirm`.
  button.addEventListener("click", () => {
    const running = document.querySelector('.top [data-clock="running"]');
    if (running) button.dataset.confirm = button.dataset.question;
    else delete button.dataset.confirm;
  });
}
