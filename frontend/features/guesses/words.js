// What a phone and the TV both say about guesses.

import { t, tn } from "../../core/words.js";
import { element } from "../../ui/dom.js";
import { say, sayList } from "../../ui/say.js";

/** @import { Table } from "../../core/table.js" */
/** @import { Guessers } from "../../core/types.js" */

const NAMES = 3;

/** @param {Table} table @param {number} round */
export const questionWords = (table, round) =>
  t("How many will hit {target}?", { target: table.roundRules(round).target });

/** @param {Guessers} guessers */
export function bestGuesserWords({ leaders, best }) {
  const players = leaders.map(({ player }) => player);
  const names = someNames(players, best);
  return best > 1
    ? say("Best guessers: {names}", { names })
    : say("Best guesser: {names}", { names });
}

/**
 * "Ana, Ben, Cy and 4 others".
 * @param {{name: string}[]} players At least the first few.
 * @param {number} count
 */
export function someNames(players, count) {
  const shown = players.slice(0, count > NAMES + 1 ? NAMES : count).map(({ name }) => name);
  const more = count - shown.length;
  const others = more ? [element("span", {}, tn("{count} other", "{count} others", more))] : [];
  return sayList([...shown, ...others]);
}
