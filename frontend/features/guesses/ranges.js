// The ranges of counts that can be guessed, and the stars that they earn.

import { number, tn } from "../../core/words.js";
import { drawing, element } from "../../ui/dom.js";

/** @import { Range } from "../../core/types.js" */

/** @param {Range} range @param {number} hits */
export const holds = ({ least, most }, hits) => least <= hits && (most === null || hits <= most);

/** Whether there have been too many hits for it. @param {Range} range @param {number} hits */
export const isPassed = ({ most }, hits) => most !== null && hits > most;

/** @param {Range} one @param {Range | undefined} other */
export const isSame = (one, other) => one.least === other?.least && one.most === other.most;

/** "2", "0–1" or "3+", which takes no reading. @param {Range} range */
export function rangeLabel({ least, most }) {
  const upper = most === null ? "+" : most > least ? `–${number(most)}` : "";
  return element("b", { class: "range", dir: "ltr" }, number(least) + upper);
}

/** A star and a number, which a screen reader says in words. @param {number} count */
export function starCount(count) {
  const label = tn("{count} star", "{count} stars", count);
  const attributes = { class: "stars", role: "img", "aria-label": label };
  return element("span", attributes, drawing("icon-star"), number(count));
}
