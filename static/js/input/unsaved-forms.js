// What is typed into a panel's form outlasts the panel and the page, until the game takes it.
// It holds names, so it has a key of its own and is never sent. The server keeps `data-live` fields.
//
// A field gets its text back only if it is drawn as it was when that was typed, and in a panel
// with the same stamp. A form with `data-keep` outlasts other changes to the game: the value tells
// it from the panel's other forms, as one round from another. Text typed over a filled field does
// not, or a number given up long ago could be saved along with its neighbour. Nor does a choice
// marked `data-fleeting`.

import { namesOf } from "../store/records.js";
import { readJson, write } from "../store/storage.js";
import { currentId, currentRecord } from "../sync/outbox.js";
import { selectNumber } from "./fields.js";

const KEY = "forms";

const restored = new WeakSet();

const openForm = () => document.querySelector("#panel form");
const nameOf = (form) => `${document.body.dataset.panel} ${form.dataset.keep ?? ""}`.trim();
const stampOf = (form) => form.dataset.keep ?? form.closest("[data-stamp]").dataset.stamp;

/** Changes when the sheet or the names do. */
function gameVersion() {
  const { updated, roster } = currentRecord();
  return `${updated} ${roster}`;
}

/** A stamp changes with the language. Across that, the same game and line stand for the same stamp. */
const placeNow = () => ({
  language: document.documentElement.lang,
  line: currentRecord().draft?.view?.line,
});

function isForThisForm(kept, form) {
  if (kept.stamp === stampOf(form)) return true;
  const { language = "en", line, at } = kept;
  return language !== placeNow().language && line === placeNow().line && at === gameVersion();
}

/** The open game's `{stamp, fields, at, language, line, sentAt}`, by the form's name. */
function load() {
  const kept = readJson(KEY);
  return (kept?.game === currentId() && kept.forms) || {};
}

function save(forms) {
  if (Object.keys(forms).length > 0) write(KEY, JSON.stringify({ game: currentId(), forms }));
  else if (readJson(KEY)) write(KEY, null);
}

/** For each field: its key, the property that the player changes, and how that was drawn. */
function fieldsOf(form) {
  const names = namesOf(currentRecord());
  const fields = form.querySelectorAll(
    ":is(input, select):is([name], [data-name]):not([data-live]), textarea[data-local]",
  );
  return [...fields].map((field) => {
    const { name, type, value, dataset, options } = field;
    if (type === "radio" || type === "checkbox") {
      return { field, key: `${name} ${value}`, property: "checked", drawn: field.defaultChecked };
    }
    const option = options && ([...options].find((each) => each.defaultSelected) ?? options[0]);
    const key = name || dataset.local;
    const drawn = key ? (option?.value ?? field.defaultValue) : (names[dataset.name - 1] ?? "");
    return { field, key: key || `name ${dataset.name}`, property: "value", drawn };
  });
}

function keep(form) {
  const fields = {};
  for (const { field, key, property, drawn } of fieldsOf(form)) {
    if (field[property] !== drawn) fields[key] = { drawn, typed: field[property] };
  }
  const forms = load();
  if (Object.keys(fields).length > 0)
    forms[nameOf(form)] = { stamp: stampOf(form), fields, at: gameVersion(), ...placeNow() };
  else delete forms[nameOf(form)];
  save(forms);
}

function restore(form) {
  restored.add(form);
  const kept = load()[nameOf(form)];
  if (!kept || !isForThisForm(kept, form)) return;
  for (const { field, key, property, drawn } of fieldsOf(form)) {
    // This module may arrive after the player has begun to type.
    if (kept.fields?.[key]?.drawn !== drawn || field[property] !== drawn) continue;
    const fleeting = (drawn && field.type === "text") || "fleeting" in field.dataset;
    if (fleeting && kept.at !== gameVersion()) continue;
    field[property] = kept.fields[key].typed;
    if (field === document.activeElement) selectNumber(field);
  }
  // The set-up form shows other fields for other choices.
  form.dispatchEvent(new Event("change", { bubbles: true }));
}

/** A form that was sent has been taken once the game changes. Until then a preview may be open. */
function forgetTaken() {
  const forms = load();
  for (const [name, form] of Object.entries(forms)) {
    if (form?.sentAt && form.sentAt !== gameVersion()) delete forms[name];
    else if (form?.sentAt && !document.body.dataset.panel) delete form.sentAt;
  }
  save(forms);
}

function follow() {
  forgetTaken();
  const form = openForm();
  if (!form) return;
  if (!restored.has(form)) restore(form);
  keep(form);
}

document.addEventListener("input", ({ target }) => {
  if (target.form && target.form === openForm()) keep(target.form);
});

document.addEventListener("click", ({ target }) => {
  const form = target.closest("#panel [data-commit]")?.form;
  if (!form) return;
  const forms = load();
  if (forms[nameOf(form)]) forms[nameOf(form)].sentAt = gameVersion();
  save(forms);
});

document.addEventListener("scorekeeper:painted", follow);
follow();
