// The replay's board lies below the result, so its arrows bring it into view.

export function attach(arrows) {
  arrows.addEventListener("click", () => document.querySelector(".replayed").scrollIntoView());
}
