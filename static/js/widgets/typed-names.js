// Labels in a form that follow the names as they are typed into it.

export function labelWithTypedNames(form) {
  for (const label of form.querySelectorAll("[data-name-of]")) {
    const { value, placeholder } = form.querySelector(`[data-name="${label.dataset.nameOf}"]`);
    label.textContent = value.trim() || placeholder;
  }
}
