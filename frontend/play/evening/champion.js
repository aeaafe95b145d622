// The end of the evening: its champions, and where this device's player came.

import { crowningTotal } from "../../core/wording/evening.js";
import { namedOn } from "../../core/wording/results.js";
import { ordinal, t } from "../../core/words.js";
import { shower } from "../../ui/celebration.js";
import { championsHeadline } from "../../ui/players/evening.js";
import { avatar } from "../../ui/players/seats.js";
import { play } from "../../ui/sound.js";
import { drawList, drawWords } from "../drawing.js";
import { part } from "../elements.js";

/** @import { Session } from "../session.js" */

/** @type {import("../types.js").View} */
export function championView({ session }) {
  let wasOpen = false;

  return ({ evening }) => {
    const [champions] = evening.podium;
    part("champion").hidden = !champions;
    if (champions) {
      drawList(part("champion-portraits"), "p", namedOn(champions).named, (row) => avatar(row));
      drawWords(part("champions"), championsHeadline(champions));
      drawWords(part("champion-total"), crowningTotal(evening));
      drawWords(part("own-place"), ownPlace(session));
    }
    if (champions && wasOpen) celebrate();
    wasOpen = !champions;
  };
}

function celebrate() {
  part("champions").focus({ preventScroll: true });
  scrollTo(0, 0);
  play("win");
  shower();
}

/** @param {Session} session */
function ownPlace({ table, localPlayers: [row, another] }) {
  if (!row?.rank || another) return "";
  const { place } = row.rank;
  if (place === 1) return t("That’s you!");
  return t("You came {place} of {count}.", { place: ordinal(place), count: table.evening.count });
}
