// The play page. This much lets a newcomer take a seat. The table's script comes while they type.

import "./main.css";
import { call } from "../core/api.js";
import { Joining } from "../features/guests/joining.js";
import { find } from "../ui/find.js";
import { offerMute } from "../ui/sound.js";
import { guardTaps } from "../ui/taps.js";
import { tellConnection } from "./notice.js";
import { Tokens } from "./tokens.js";

const RETRY_MS = 3000;

const tokens = new Tokens(String(find("#code").textContent));
const joining = new Joining(tokens, attend);
const tablePage = import("./table.js").catch(reloadWhenReachable);
/** @type {(() => void) | null} */
let follow = null;

/** Shows the table to whoever has a reason to see it, by the feed that suits their tokens. */
async function attend() {
  joining.draw();
  if (!tokens.any() && !joining.wantsTable) return;
  const { openTable } = await tablePage;
  follow ??= openTable(tokens, joining, reloadWhenReachable);
  follow();
}

async function arrive() {
  joining.draw();
  await tokens.takeFromAddress();
  if (location.hash) await (await tablePage).readAddress(tokens);
  joining.resume();
  attend();
}

/**
 * A browser never asks again for a script that it failed to get, until the page is loaded anew.
 * @returns {Promise<never>} Whoever waits for that script waits until then.
 */
function reloadWhenReachable() {
  tellConnection("offline");
  setTimeout(() => call("health").then(() => location.reload(), reloadWhenReachable), RETRY_MS);
  return new Promise(() => {});
}

guardTaps();
offerMute(find("#sound"));
addEventListener("hashchange", arrive);
arrive();
