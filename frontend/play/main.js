// All that a newcomer waits for: the name field's script. The table's is fetched while they type.

import { offerMute } from "../ui/sound.js";
import { guardTaps } from "../ui/taps.js";
import { part } from "./elements.js";
import { Joining } from "./join/joining.js";
import { fetchLater, reloadWhenReachable } from "./loading.js";
import { takeTeamFromAddress } from "./teams/team-link.js";
import { Tokens } from "./tokens.js";

const tokens = new Tokens(String(part("code").textContent));
const joining = new Joining(tokens, attend);
const tablePage = fetchLater("table", import("./table.js"));
/** @type {(() => void) | null} */
let follow = null;

/** Shows the table to whoever has a reason to see it, by the feed that suits their tokens. */
async function attend() {
  joining.draw();
  if (!tokens.any() && !joining.wantsTable) return;
  const loaded = await tablePage;
  if (!loaded) return reloadWhenReachable();
  follow ??= loaded.openTable(tokens, joining);
  follow();
}

async function arrive() {
  joining.draw();
  await tokens.takeFromAddress();
  await takeTeamFromAddress(tokens);
  joining.resume();
  attend();
}

guardTaps();
offerMute(part("sound"));
addEventListener("hashchange", arrive);
arrive();
