// The play page: a newcomer takes a seat, and then sees the table.

import "./main.css";
import { Joining } from "../features/guests/joining.js";
import { find } from "../ui/find.js";
import { offerMute } from "../ui/sound.js";
import { guardTaps } from "../ui/taps.js";
import { FEATURES } from "./features.js";
import { openTable } from "./table.js";
import { Tokens } from "./tokens.js";

const tokens = new Tokens(String(find("#code").textContent));
const joining = new Joining(tokens, attend);
/** @type {(() => void) | null} */
let follow = null;

/** Shows the table to whoever has a reason to see it, by the feed that suits their tokens. */
function attend() {
  joining.draw();
  if (!tokens.any() && !joining.wantsTable) return;
  follow ??= openTable(tokens, joining);
  follow();
}

async function arrive() {
  joining.draw();
  await tokens.takeFromAddress();
  for (const feature of FEATURES) await feature.readAddress?.(tokens);
  joining.resume();
  attend();
}

guardTaps();
offerMute(find("#sound"));
addEventListener("hashchange", arrive);
arrive();
