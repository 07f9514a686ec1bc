// With "Work offline" on, this window has an engine of its own, and the server hears nothing.

import { startEngine } from "../offline/engine.js";
import { ON, position } from "../offline/state.js";
import { routeThrough } from "../sync/transport.js";

let engine = null;

async function answer({ method, path, body, headers }) {
  engine ??= startEngine({});
  try {
    return await (await engine)(method, path, body, headers);
  } catch (failure) {
    // The request is made again, and that starts another engine.
    engine = null;
    throw failure;
  }
}

routeThrough((request) => (position() === ON ? answer(request) : null));
