// A rack's form opens ready for the drawn tiles to be typed after those that were left over.

import { goTo } from "../input/keys.js";

export function attach(form) {
  const input = form.querySelector("input");
  // The dialog opens only after its content has been attached.
  queueMicrotask(() => {
    goTo(input);
    input.selectionStart = input.value.length;
  });
}
