// How the evening reads. The phones and the TV both say it from here, so they say the same.

import { number, t, tn } from "../../core/words.js";
import { element } from "../../ui/dom.js";
import { say, sayCount } from "../../ui/say.js";

/** @import { EveningView } from "../../core/types.js" */

/** @param {EveningView} evening */
export const standingsHeading = ({ games }) =>
  tn("Standings after {count} game", "Standings after {count} games", games);

/** @param {EveningView} evening One that has a podium. */
export const crowningTotal = ({ podium, games, scoring }) =>
  // Translators: {points} is "15 points".
  tn("with {points} from {count} game", "with {points} from {count} games", games, {
    points: meritWords(podium[0].total, scoring),
  });

/** @param {number} merit @param {EveningView["scoring"]} scoring */
export function meritWords(merit, scoring) {
  if (scoring === "points") return tn("{count} point", "{count} points", merit);
  // Translators: A player gets one for each other player who finishes a game behind them.
  return tn("{count} place point", "{count} place points", merit);
}

/** @param {EveningView} evening */
export const meritHeading = ({ scoring }) =>
  scoring === "points" ? t("Points") : t("Place points");

/** @param {number} average @param {EveningView} evening */
export const pointsAGame = (average, { decimals }) =>
  t("{points} a game", { points: number(average, decimals) });

/** @param {number} up Places gained, or if negative lost. @returns {HTMLElement} */
export function movementMark(up) {
  if (!up) return element("span", { class: "moved" });
  const label =
    up > 0
      ? tn("up {count} place", "up {count} places", up)
      : tn("down {count} place", "down {count} places", -up);
  const attributes = { class: `moved ${up > 0 ? "up" : "down"}`, role: "img", "aria-label": label };
  return element("span", attributes, number(Math.abs(up)));
}

/** @param {import("../../core/types.js").Step} champions */
export function championsHeadline({ count, players }) {
  if (count === 1) return say("{name} is the champion!", { name: players[0].name });
  return sayCount("{count} champion!", "{count} champions!", count);
}
