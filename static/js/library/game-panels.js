// What the panels for games share: asking the server, and showing the sentences of a template.

import { askOnce, untilAnswered } from "../sync/asking.js";
import { fillNames } from "../sync/names.js";

/**
 * Post a value until it is answered. Resolves to the reply's JSON or to `{refusal}`. A `panel`
 * says when there is no answer, and once it has closed the promise is left unresolved.
 */
export async function ask(path, value, panel) {
  const waiting = panel?.querySelector('[data-say="waiting"]');
  const attempt = async () => {
    const answer = await askOnce(path, value);
    return panel && !panel.isConnected ? new Promise(() => {}) : answer;
  };
  const { text, refusal } = await untilAnswered(attempt, (isSilent) =>
    waiting?.toggleAttribute("hidden", !isSilent),
  );
  return refusal === undefined ? JSON.parse(text) : { refusal };
}

/** Show the panel's `data-say` element of this name, and no other. Returns the element. */
export function say(panel, name) {
  for (const each of panel.querySelectorAll("[data-say]")) each.hidden = each.dataset.say !== name;
  return panel.querySelector(`[data-say="${name}"]`);
}

export const part = (root, name) => root.querySelector(`[data-part="${name}"]`);

/** A copy of the element in the `<template>` of this name. */
export const copyOf = (root, name) => part(root, name).content.firstElementChild.cloneNode(true);

/** The element that the server has sent as text. */
export function elementOf(html) {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  return holder.content.firstElementChild;
}

/** Put each value, as text, into the `data-slot` elements of its name. Returns `root`. */
export function fill(root, values) {
  for (const slot of root.querySelectorAll("[data-slot]")) {
    if (slot.dataset.slot in values) slot.textContent = values[slot.dataset.slot];
  }
  return root;
}

/** Of the `data-if` elements below `root`, show those that list this case. Returns `root`. */
export function showCase(root, name) {
  for (const each of root.querySelectorAll("[data-if]")) {
    each.hidden = !each.dataset.if.split(" ").includes(name);
  }
  return root;
}

/** Call the handler that a button's `data-do` names. */
export function onButtons(panel, handlers) {
  panel.addEventListener("click", ({ target }) => handlers[target.dataset.do]?.(target));
}

/** Call `listener` with the bytes of each file chosen, or with null if there are too many. */
export function onFile(panel, mostBytes, listener) {
  const input = panel.querySelector('[type="file"]');
  onButtons(panel, { choose: () => input.click() });
  input.addEventListener("change", async () => {
    const [file] = input.files;
    if (!file) return;
    const bytes = file.size > mostBytes ? null : new Uint8Array(await file.arrayBuffer());
    // Otherwise the same file, mended, could not be chosen again.
    input.value = "";
    listener(bytes);
  });
}

/** Fill name slots for good, or the next paint would give them the open game's names. */
export function fixNames(root, names) {
  fillNames(root, names);
  for (const slot of root.querySelectorAll("[data-player]")) delete slot.dataset.player;
}
