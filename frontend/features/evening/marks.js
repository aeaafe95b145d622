// What the phones and the TV both draw of the evening: who moved, and who is champion.

import { number, tn } from "../../core/words.js";
import { element } from "../../ui/dom.js";
import { say } from "../../ui/say.js";
import { movement } from "./words.js";

/**
 * Empty for someone who stayed.
 * @param {number} up
 * @returns {HTMLElement}
 */
export function movementMark(up) {
  if (!up) return element("span", { class: "moved" });
  const attributes = { class: `moved ${up > 0 ? "up" : "down"}`, role: "img" };
  const mark = element("span", attributes, number(Math.abs(up)));
  mark.setAttribute("aria-label", movement(up));
  return mark;
}

/** @param {import("../../core/types.js").Step} champions */
export function championsHeadline({ count, players }) {
  if (count === 1) return say("{name} is the champion!", { name: players[0].name });
  return tn("{count} champion!", "{count} champions!", count);
}
