// Start the club's page.

import { fillNames } from "../sync/names.js";
import * as nights from "./nights.js";
import { openId } from "./place.js";
import { postEvent } from "./requests.js";

async function show() {
  const record = nights.load(openId() ?? nights.all()[0]?.id);
  const reply = record && (await postEvent("/club/night/", record));
  if (!reply?.text) return;
  htmx.swap("#night", reply.text, { swapStyle: "innerHTML" });
  fillNames(document, record.names);
}

addEventListener("popstate", show);
nights.watch(show);
show();
