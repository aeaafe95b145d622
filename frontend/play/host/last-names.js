// Keeps the names at the host's newest table, guests on phones included, to offer for the next.

import { reviseLastSeats } from "../../browser/line-up.js";
import { myTables } from "../../browser/my-tables.js";
import { spareName } from "../../core/spare-names.js";

/** @import { Player } from "../../core/types.js" */

/** @type {import("../types.js").View} */
export function lastNamesView() {
  let keptAt = "";

  return ({ code, game, round, standings, players }) => {
    // Not at every throw, since a hall has thousands of names.
    const moment = `${game} ${round} ${standings.count}`;
    if (moment === keptAt) return;
    keptAt = moment;
    const newest = myTables().find((/** @type {{host: ?string}} */ table) => table.host);
    const names = players.filter(hasOwnName).map((row) => row.name);
    if (newest?.code === code && names.length) reviseLastSeats(code, names);
  };
}

/** @param {Player} row */
function hasOwnName({ bot, name, seat }) {
  return !bot && name !== spareName(seat, null);
}
