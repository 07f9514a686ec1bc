// Working offline on the club's page. If the engine fails, the organiser chooses what happens next.

import { onChoice, say } from "../offline/notices.js";
import { routeToOwnEngine } from "../offline/own-engine.js";
import { OFF, setPosition } from "../offline/state.js";
import { forgetAll } from "../offline/store.js";

routeToOwnEngine(say);
onChoice({
  retry: () => location.reload(),
  leave: () => {
    setPosition(OFF);
    say(null);
    forgetAll().catch(console.warn);
  },
});
