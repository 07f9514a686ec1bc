// Typing results: two numbers and Enter, or the keys beside them where a number pad has none.

const fieldsOf = (table) => [...table.querySelectorAll("[data-score]")];
const isEmpty = (field) => field.value.trim() === "";
const isChanged = (table) => table.querySelector("[data-unsaved]") !== null;
const isWhole = (table) => !fieldsOf(table).some(isEmpty);
const isCleared = (table) => fieldsOf(table).every(isEmpty) && isChanged(table);

function focusOn(field) {
  field.focus();
  field.select();
}

/** Go to the next table that awaits its result, or else to the pairing of the next round. */
function moveOn(table) {
  const tables = [...table.parentElement.children];
  const at = tables.indexOf(table);
  const next = [...tables.slice(at + 1), ...tables.slice(0, at)].find(
    (each) => !each.matches("[data-has-result]") && !isWhole(each),
  );
  if (next) focusOn(fieldsOf(next).find(isEmpty));
  else if (document.getElementById("pairing")) document.getElementById("pairing").focus();
  else document.activeElement.blur();
}

/** Listen to the tables. `send` is given each one whose result is ready. */
export function listenToScores(round, send) {
  const sendIfReady = (table) => table && isChanged(table) && isWhole(table) && send(table);
  const tableInUse = () => document.activeElement.closest(".club-table");

  function enter(table) {
    const [first, second] = fieldsOf(table);
    if (isCleared(table)) send(table);
    else if (document.activeElement === first && !isEmpty(first)) focusOn(second);
    else if (!isWhole(table)) focusOn(fieldsOf(table).find(isEmpty));
    else {
      sendIfReady(table);
      moveOn(table);
    }
  }

  round.addEventListener("submit", ({ target }) => {
    if (target.matches(".club-table")) enter(target);
    // A phone may leave the focus in a field while a button is tapped.
    else sendIfReady(tableInUse());
  });
  round.addEventListener("keydown", (event) => {
    if (event.key !== " " || !event.target.matches("[data-score]")) return;
    event.preventDefault();
    if (!isEmpty(event.target)) enter(event.target.form);
  });
  round.addEventListener("focusout", ({ target, relatedTarget }) => {
    const hasLeft = relatedTarget?.form !== target.form || !relatedTarget?.matches("[data-score]");
    // Turning to another window is no sign that a number is complete.
    if (target.matches("[data-score]") && hasLeft && document.hasFocus()) sendIfReady(target.form);
  });
  // The keys must leave the focus, and so the phone's keyboard, where it is.
  round.addEventListener("mousedown", (event) => {
    if (event.target.matches(".score-key")) event.preventDefault();
  });
  round.addEventListener("click", ({ target }) => {
    const field = document.activeElement;
    if (!target.matches("[data-minus]") || !field.matches("[data-score]")) return;
    field.value = field.value.startsWith("-") ? field.value.slice(1) : `-${field.value}`;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
