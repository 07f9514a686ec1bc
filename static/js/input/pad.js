// The points field and its number pad.

const points = document.getElementById("points");

/** Edit the points field as a key of the number pad does. */
export function pressPad(key) {
  const text = points.value;
  if (key === "erase") points.value = text.slice(0, -1);
  else if (key === "sign") points.value = text.startsWith("-") ? text.slice(1) : `-${text}`;
  else points.value = (text + key).slice(0, points.maxLength);
  points.dispatchEvent(new Event("input", { bubbles: true }));
}
