// The row of a game's rounds, each shown by its target.

import { number } from "../core/words.js";
import { element } from "./dom.js";

/** A longer game shows the rounds on either side of the one that is being played. */
const LENGTH = 12;

/**
 * @param {import("../core/table.js").Table} table
 * @param {number} round
 * @param {(number | null)[]} [scores] One player's, whose hits are marked.
 */
export function track({ rules: { rounds } }, round, scores = []) {
  const first = Math.max(0, Math.min(round - LENGTH / 2, rounds.length - LENGTH));
  const stops = rounds.map(({ target }, index) => {
    const state = scores[index] ? "won" : index + 1 < round ? "past" : "";
    return element("li", { class: index + 1 === round ? `now ${state}` : state }, number(target));
  });
  return stops.slice(first, first + LENGTH);
}
