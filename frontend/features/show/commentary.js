// The commentator's lines: the server's stakes and moments, in words.

import { t, tn } from "../../core/words.js";
import { token } from "../../tv/parts.js";
import { say } from "../../ui/say.js";

/** @import { Play } from "../../core/table.js" */
/** @import { Moment, Stake } from "../../core/types.js" */

/**
 * What a throw needs, and what for.
 * @param {number} needed
 * @param {Stake | undefined} stake
 */
export function stakeLine(needed, stake) {
  const values = { target: token(needed) };
  switch (stake?.kind) {
    case "win":
      // Translators: The sum that the player must throw now, and what it would bring.
      return say("{target} for the win", values);
    case "share":
      return say("{target} for a share of the win", values);
    case "playoff":
      return say("{target} to force a playoff", values);
    case "stay":
      return say("{target} to stay in", values);
    case "ahead":
      return say("{target} to go ahead in the playoff", values);
    case "level":
      return say("{target} to tie for the lead", values);
    case "first":
      return say("{target} to get on the board", values);
    case "lead":
      // Translators: for 8 and 11, before which English says "an".
      if (needed === 8 || needed === 11) return say("An {target} takes the lead", values);
      // Translators: Throwing this sum would put the player ahead.
      return say("A {target} takes the lead", values);
    default:
      return say("Needs {target}", values);
  }
}

/** @param {Play} play */
export function verdict({ hit, points, stood, throws_left, moments = [] }) {
  if (hit) return points ? t("Hit! +{points}", { points }) : t("Hit!");
  // Translators: The player gives up the throws that are left.
  if (stood) return t("Stands");
  if (throws_left) return t("Not yet…");
  return moments.some(({ kind }) => kind === "near") ? t("So close!") : t("Miss");
}

/** @param {Moment} moment */
export function momentLine({ kind, value = 0 }) {
  return {
    win: t("That wins it!"),
    share: t("A share of the win!"),
    playoff: t("That forces a playoff!"),
    stay: t("Still in!"),
    ahead: t("Ahead in the playoff!"),
    lead: t("New leader!"),
    level: t("Tied for the lead!"),
    // Translators: The player's first points of the game.
    first: t("On the board!"),
    run: tn("{count} hit in a row!", "{count} hits in a row!", value),
    rare: t("A 1 in {number} shot!", { number: value }),
    // Translators: The sum was one more or less than the target.
    near: t("Just one off"),
  }[kind];
}
