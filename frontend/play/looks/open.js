// The way to the chooser, which few need and nobody waits for when they join.

import { fetchLater, reloadWhenReachable } from "../loading.js";

/** @type {Promise<typeof import("./chooser.js") | null> | null} */
let chooser = null;

/** @param {import("../session.js").Session} session @param {number} seat */
export async function openLooks(session, seat) {
  chooser ??= fetchLater("looks", import("./chooser.js"));
  const loaded = await chooser;
  if (loaded) loaded.chooseLook(session, seat);
  else reloadWhenReachable();
}
