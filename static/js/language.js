// Choosing the language. A page has one for as long as it lives, and names it in every request, so
// a change loads the page again. With no cookie, only `?lang=` can tell the server of a choice.

import { staticPath } from "./release.js";
import { isAllSaved, keys, read, watch, write } from "./store/storage.js";

const KEY = "language";
const PATIENCE_MS = 5000;

const page = document.documentElement;
/** The relay page holds the address that it stands for in its fragment. */
const isRelayed = location.pathname.endsWith("/relay.html");

const address = () => new URL(isRelayed ? location.hash.slice(1) : location.href, location.origin);
const named = () => address().searchParams.get("lang");
/** On plain http, the board that works offline can be loaded only from the kept files. */
const needsKeptBoard = () =>
  read("offline") === "on" && !navigator.serviceWorker?.controller && location.pathname === "/";

/** The choice that this page last acted on. */
let followed = read(KEY);

function loadIn(language) {
  const url = address();
  // A printable sheet keeps its options, its tiles among them.
  const form = document.querySelector('form:has([name="language"])');
  for (const [name, value] of form ? new FormData(form) : []) url.searchParams.set(name, value);
  url.searchParams.set("lang", language);
  const kept = (name) => staticPath(`offline/${language}/${name}.html`);
  let next = url;
  if (isRelayed) next = `${kept("relay")}#${url.pathname}${url.search}${url.hash}`;
  else if (needsKeptBoard()) next = kept("board") + url.hash;
  // Unlike a navigation, this keeps the state, which is the club's place in its page.
  history.replaceState(history.state, "", next);
  location.reload();
}

const wouldLoseWork = () => !isAllSaved() && keys().some((key) => /^(game|night|typed):/.test(key));

async function canLoad() {
  if (isRelayed || needsKeptBoard() || navigator.serviceWorker?.controller) return true;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return (await fetch("/health/", { signal }).catch(() => null))?.ok;
}

/** Resolves to the name of what stands in the way, if anything does. */
async function changeTo(language, { remember = false } = {}) {
  const differs = language !== page.lang;
  if (differs && !(await canLoad())) return "unreachable";
  if (differs && wouldLoseWork()) return "unsaved";
  followed = language;
  if (remember) write(KEY, language);
  if (differs) loadIn(language);
}

async function choose({ target: select }) {
  if (select.name !== "language") return;
  const obstacle = await changeTo(select.value, { remember: true });
  if (!obstacle) return;
  select.value = page.lang;
  select.setCustomValidity(select.dataset[obstacle]);
  select.reportValidity();
  select.onblur = () => select.setCustomValidity("");
}

async function followOtherTabs() {
  const chosen = read(KEY);
  if (chosen && chosen !== followed) await changeTo(chosen);
}

/** Done as a link is followed, so that one which is copied names no language. */
function passOn({ target }) {
  const link = target.closest("a[href^='/']:not([download])");
  if (!link || link.pathname === location.pathname || !(named() || read(KEY))) return;
  const query = new URLSearchParams(link.search);
  query.set("lang", page.lang);
  link.search = query;
}

/**
 * Returns false if the page is being loaded again in the chosen language, and so must not start.
 * Where `addressWins`, as on a page that is shared or printed, `?lang=` goes before the choice.
 */
export function keepLanguage({ addressWins = false } = {}) {
  // An address that has already asked for it would only ask again, for ever.
  if (followed && ![page.lang, named()].includes(followed) && !(addressWins && named())) {
    document.body.toggleAttribute("data-pending", true);
    page.style.visibility = "hidden";
    loadIn(followed);
    return false;
  }
  document.addEventListener("change", choose);
  addEventListener("click", passOn, true);
  watch(followOtherTabs);
  for (const type of ["pageshow", "online"]) addEventListener(type, followOtherTabs);
  return true;
}
