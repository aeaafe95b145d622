// How the evening reads. The phones and the TV both say it from here, so they say the same.

import { number, t, tn } from "../../core/words.js";

/** @import { EveningView } from "../../core/types.js" */

/** @param {EveningView} evening */
export const standingsHeading = ({ games }) =>
  tn("Standings after {count} game", "Standings after {count} games", games);

/** @param {EveningView} evening One that has a podium. */
export const crowningTotal = ({ podium, games }) =>
  // Translators: {points} is "15 points".
  tn("with {points} from {count} game", "with {points} from {count} games", games, {
    points: tn("{count} point", "{count} points", podium[0].total),
  });

/** @param {number} up Places gained, or if negative lost. */
export function movement(up) {
  if (up > 0) return tn("up {count} place", "up {count} places", up);
  return up ? tn("down {count} place", "down {count} places", -up) : "";
}

/** @param {number} average */
export const pointsAGame = (average) => t("{points} a game", { points: number(average, 1) });
