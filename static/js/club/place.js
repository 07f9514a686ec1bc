// Which night this tab has open. It is kept in the tab's history, so that Back and a reload work.

/** The open night's id, or undefined on the list. */
export const openId = () => history.state?.night;

export function openNight(id) {
  history.pushState({ night: id }, "");
  dispatchEvent(new PopStateEvent("popstate"));
}
