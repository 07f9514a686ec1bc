// Posting a form to a view of the club, which the server or the phone's own engine answers.

import { askStandIn, postByHtmx } from "../sync/transport.js";

const RETRY_MS = 1000;
const HEADERS = { "Content-Type": "application/x-www-form-urlencoded", "HX-Request": "true" };

/** Resolves to `{text}`, to a view's sentence as `{refusal}`, or to null if no view answered. */
export async function postForm(path, fields) {
  const body = String(new URLSearchParams(fields));
  try {
    const here = await askStandIn({ method: "POST", path, body, headers: HEADERS });
    const { status, text, refused, foreign } = here ?? (await postByHtmx(path, body, HEADERS));
    if (refused) return { refusal: text, unreadable: status === 422 };
    return status === 200 && !foreign ? { text } : null;
  } catch {
    return null;
  }
}

/** Post a night's event, and nothing else of its record, with a view's other fields. */
export const postEvent = (path, { event }, fields = {}) =>
  postForm(path, { ...fields, event: JSON.stringify(event) });

/** Call `post` until a view answers. `onSilence` hears each time whether none did. */
export async function untilAnswered(post, onSilence = () => {}) {
  for (;;) {
    const reply = await post();
    onSilence(reply === null);
    if (reply) return reply;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
