// The set-up form shows only the fields that apply. Its template says which those are.

export function attach(form) {
  form.addEventListener("change", () => arrange(form));
  arrange(form);
  // On a phone this would raise the keyboard over Start. The dialog opens just after attaching.
  if (matchMedia("(pointer: fine)").matches) {
    queueMicrotask(() => form.querySelector("[data-name]").focus());
  }
}

function arrange(form) {
  const { kind, players, rules, first } = form.elements;
  for (const element of form.querySelectorAll("[data-kinds]")) {
    element.hidden = !element.dataset.kinds.includes(kind.value);
    // Safari shows hidden options all the same.
    if (element.matches("option")) element.disabled = element.hidden;
  }
  if (players.selectedOptions[0].disabled) {
    players.value = [...players.options].find((option) => !option.disabled).value;
  }
  const count = Number(players.value);
  for (const row of form.querySelectorAll("[data-seat]")) row.hidden = row.dataset.seat > count;
  if (first.value > count) first.value = "1";
  for (const option of form.querySelectorAll("[data-most]")) {
    option.disabled = count > option.dataset.most;
    if (option.disabled && option.selected) rules.selectedIndex = 0;
  }
  for (const element of form.querySelectorAll("[data-rules]")) {
    element.hidden = element.dataset.rules !== rules.value;
  }
}
