// A view has no randomness of its own, so the tap that first draws a rack brings the seed.

export function attach(button) {
  button.dataset.value = crypto.getRandomValues(new Uint32Array(1))[0];
  button.disabled = false;
}
