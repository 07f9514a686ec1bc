// With "Work offline" on, the phone's own engine answers the club's requests. The switch itself, and
// the updating of the engine, are on the board's page.

import { startEngine } from "../offline/engine.js";
import { onChoice, say } from "../offline/notices.js";
import { OFF, ON, position, setPosition } from "../offline/state.js";
import { forgetAll } from "../offline/store.js";
import { routeThrough } from "../sync/transport.js";

let engine;

async function answer({ method, path, body, headers }) {
  try {
    engine ??= startEngine({});
    const reply = await (await engine)(method, path, body, headers);
    document.body.dataset.engine = "device";
    return reply;
  } catch (failure) {
    say(failure);
    // Only the organiser's own choice sends a request to the server again.
    throw failure;
  }
}

routeThrough((request) => (position() === ON ? answer(request) : null));
onChoice({
  retry: () => location.reload(),
  leave: () => {
    setPosition(OFF);
    say(null);
    forgetAll().catch(console.warn);
  },
});
