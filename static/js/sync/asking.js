// Asking a view until it answers, whether the server runs it or the phone's own engine.

import { post } from "./transport.js";

const RETRY_MS = 1000;
const UNREADABLE = 422;

/**
 * Post a JSON value. Resolves to `{text}`, to a view's sentence as `{refusal, unreadable}`, or to
 * null if no view answered. Anyone else's reply is no answer, even if it is JSON.
 */
export async function askOnce(path, value) {
  const { status, text, refused, foreign } = (await post(path, value).catch(() => null)) ?? {};
  if (refused) return { refusal: text, unreadable: status === UNREADABLE };
  return status === 200 && !foreign ? { text } : null;
}

/** Call `attempt` until it gives an answer. `onSilence` hears each time whether it gave none. */
export async function untilAnswered(attempt, onSilence) {
  for (;;) {
    const answer = await attempt();
    onSilence(answer === null);
    if (answer) return answer;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
