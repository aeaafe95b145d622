// Dice in a tray (an element of class "dice"). Positions count from 1; face 0 is a die not yet thrown.

import { element, fill, prefersStillness } from "../dom.js";

export const TUMBLE_MS = 550;

/**
 * @param {number} face
 * @returns {HTMLElement}
 */
export function die(face) {
  const meaning = face ? { role: "img", "aria-label": face } : { "aria-hidden": "true" };
  return element("span", { class: "die", "data-face": face, ...meaning });
}

/**
 * A number as pips, for a child to count. The same number always stands beside them in digits.
 * @param {number} count
 * @returns {HTMLElement[]} for an element of class "pips"
 */
export const pips = (count) => Array.from({ length: count }, () => element("i"));

/**
 * Lays the dice down at once, with the positions in `pair` picked out.
 * @param {Element} tray
 * @param {number[]} faces
 * @param {number[]} [pair]
 */
export function showDice(tray, faces, pair = []) {
  const dice = faces.map(die);
  for (const position of pair) dice[position - 1].classList.add("counts");
  tray.classList.toggle("has-pair", pair.length > 0);
  fill(tray, ...dice);
}

/**
 * Tumbles the dice at the positions in `reroll`, or all if it is empty, and resolves when they land.
 * A build-up lasts `buildUpMs`, even where nothing moves. Other dice land at once in a hidden tab
 * and with reduced motion. The caller then shows the faces.
 * @param {Element} tray
 * @param {number[]} [faces]
 * @param {number[]} [reroll]
 * @param {number} [buildUpMs]
 */
export async function rollDice(tray, faces = [], reroll = [], buildUpMs = 0) {
  if (!buildUpMs && (document.hidden || prefersStillness())) return;
  const moves = (/** @type {number} */ index) => !reroll.length || reroll.includes(index + 1);
  showDice(
    tray,
    faces.map((face, index) => (moves(index) ? 0 : face)),
  );
  Array.from(tray.children).forEach((each, index) => {
    each.classList.toggle("rolling", moves(index));
    each.classList.toggle("tense", moves(index) && buildUpMs > 0);
  });
  await new Promise((resolve) => setTimeout(resolve, buildUpMs || TUMBLE_MS));
}
