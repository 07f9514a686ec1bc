// Start the page: listen, then paint the stored game.

import "./keys.js";
import { discardTaps, refresh } from "./outbox.js";
import { attachModules, provideModule } from "./screen.js";
import * as setup from "./setup.js";

provideModule("setup", setup);
attachModules();
document.getElementById("discard-taps").addEventListener("click", discardTaps);
refresh();
