// The end of the evening: its champions, and where this device's player came.

import { namedOn } from "../../core/wording/results.js";
import { ordinal, t } from "../../core/words.js";
import { shower } from "../../ui/celebration.js";
import { drawList, put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { avatar } from "../../ui/players.js";
import { play } from "../../ui/sound.js";
import { championsHeadline, crowningTotal } from "./words.js";

/** @import { Session } from "../../play/session.js" */

/** @type {import("../../play/types.js").View} */
export function championView({ session }) {
  let wasOpen = false;

  return ({ evening }) => {
    const [champions] = evening.podium;
    find("#champion").hidden = !champions;
    find("#table").classList.toggle("has-champion", Boolean(champions));
    if (champions) {
      drawList(find("#champion-portraits"), "p", namedOn(champions).named, avatar);
      put(find("#champions"), championsHeadline(champions));
      put(find("#champion-total"), crowningTotal(evening));
      put(find("#own-place"), ownPlace(session));
    }
    if (champions && wasOpen) celebrate();
    wasOpen = !champions;
  };
}

function celebrate() {
  find("#champions").focus({ preventScroll: true });
  scrollTo(0, 0);
  play("win");
  shower();
}

/** @param {Session} session */
function ownPlace({ table, localPlayers: [row, another] }) {
  if (!row?.rank || another) return "";
  const { place } = row.rank;
  if (place === 1) return t("That’s you!");
  const values = { place: ordinal(place), count: table.evening.count };
  return t("Over all the games, you came {place} of {count}.", values);
}
