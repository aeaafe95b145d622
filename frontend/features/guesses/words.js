// What a phone and the TV both say about guesses.

import { t } from "../../core/words.js";
import { someNames } from "../../ui/players.js";
import { say } from "../../ui/say.js";

/** @import { Table } from "../../core/table.js" */
/** @import { Guessers } from "../../core/types.js" */

/** @param {Table} table @param {number} round */
export const questionWords = (table, round) =>
  t("How many will hit {target}?", { target: table.roundRules(round).target });

/** @param {Guessers} guessers */
export function bestGuesserWords({ leaders, best }) {
  const players = leaders.slice(0, best).map(({ player }) => player);
  const names = someNames({ players, count: best });
  return best > 1
    ? say("Best guessers: {names}", { names })
    : say("Best guesser: {names}", { names });
}
