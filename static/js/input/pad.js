// The points field and its number pad.

const points = document.getElementById("points");

/** The server marks a number that it put there to be corrected. The first digit replaces that. */
const loadedMark = () => document.querySelector("[data-loaded]");

/** Edit the points field as a key of the number pad does. */
export function pressPad(key) {
  const text = points.value;
  if (key === "erase") points.value = text.slice(0, -1);
  else if (key === "sign") points.value = text.startsWith("-") ? text.slice(1) : `-${text}`;
  else points.value = ((loadedMark() ? "" : text) + key).slice(0, points.maxLength);
  points.dispatchEvent(new Event("input", { bubbles: true }));
}

points.addEventListener("beforeinput", ({ inputType }) => {
  if (inputType.startsWith("insert") && loadedMark()) points.select();
});

points.addEventListener("input", () => {
  const mark = loadedMark();
  if (!mark) return;
  // The next digit may come before the answer does. With no stamp, the region is painted afresh.
  mark.parentElement.dataset.stamp = "";
  mark.remove();
});
