// The exact figures of the rules being edited. The server works them out, and words them.

import { call } from "../core/api.js";
import { t } from "../core/words.js";
import { element, fill } from "../ui/dom.js";

/** @import { OwnRound, OwnRules } from "../browser/own-rules.js" */
/** @import { Refusal } from "../core/api.js" */

/**
 * @typedef {{name: string | null, rounds: OwnRound[], description: string, chances: string[],
 *   zero: string, mean: string, tie: string, in_turn: string, together: string}} Figures
 */

/**
 * @param {unknown} rules
 * @param {number} players
 * @returns {Promise<Figures | Refusal>}
 */
export const figuresOf = (rules, players) =>
  call("pages/rule-figures", { body: { rules, players } }).catch((refusal) => refusal);

/** The rules as the server has read them. @param {Figures} figures @returns {OwnRules} */
export const rulesOf = ({ name, rounds }) => (name ? { name, rounds } : { rounds });

/**
 * @param {HTMLElement} list
 * @param {Figures} figures
 */
export function showFigures(list, figures) {
  const shown = [
    [t("Ending on zero"), figures.zero],
    [t("Average total"), figures.mean],
    [t("A tie for first"), figures.tie],
    // Translators: A label over a length of time.
    [t("A game takes"), figures.in_turn],
  ];
  fill(
    list,
    ...shown.map(([label, value]) =>
      element("div", {}, element("dt", {}, label), element("dd", {}, value)),
    ),
  );
}
