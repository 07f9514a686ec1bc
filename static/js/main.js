// Start the page: listen, then paint the stored game.

import "./keys.js";
import { showAlert } from "./alerts.js";
import { discardTaps, refresh } from "./outbox.js";
import { attachModules, provideModule } from "./screen.js";
import * as setup from "./setup.js";
import { read } from "./storage.js";
import { loadOffline, reloadIfGone } from "./transport.js";

provideModule("setup", setup);
attachModules();
document.getElementById("discard-taps").addEventListener("click", discardTaps);
addEventListener("unhandledrejection", reloadIfGone);

// This switch is no tap: it must work when nothing answers.
document.getElementById("menu").addEventListener("click", (event) => {
  if (event.target.dataset.action !== "offline") return;
  event.stopPropagation();
  event.currentTarget.close();
  loadOffline().then(
    ({ toggle }) => toggle(),
    () => reloadIfGone().then(() => showAlert("unreachable")),
  );
});

function openFragment() {
  if (location.hash.length > 1) import("./fragment.js").then((module) => module.open());
}

addEventListener("hashchange", openFragment);
openFragment();
if (read("offline") || navigator.serviceWorker?.controller) loadOffline();
refresh();
