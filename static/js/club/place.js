// Where this tab is: the list, a new night, or one night. It is kept in the tab's history, so that
// Back and a reload work, and no address holds anything.

/** The open night's id, or undefined anywhere else. */
export const openId = () => history.state?.night;

/** The id of the section that is in view. */
export const section = () => (openId() ? "night" : history.state?.isNew ? "new" : "nights");

function go(state) {
  // Back from a night should not lead to the form that started it.
  if (history.state?.isNew) history.replaceState(state, "");
  else history.pushState(state, "");
  document.dispatchEvent(new Event("scorekeeper:moved"));
}

export const openNight = (id) => go({ night: id });
export const openList = () => go({});
export const openNewNight = () => go({ isNew: true });

let hasPanelEntry = Boolean(history.state?.panel);

/** Give Back something to take off while a dialog is open. The entry serves the next one too. */
export function awaitBack() {
  if (!history.state?.panel) history.pushState({ ...history.state, panel: true }, "");
  hasPanelEntry = true;
}

document.addEventListener("scorekeeper:moved", () => {
  hasPanelEntry = Boolean(history.state?.panel);
});

addEventListener("popstate", () => {
  const [dialog, leftPanel] = [document.querySelector("dialog[open]"), hasPanelEntry];
  document.dispatchEvent(new Event("scorekeeper:moved"));
  if (leftPanel && !dialog && openId()) history.back();
});
