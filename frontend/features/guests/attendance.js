// At a table with a list: who has yet to tap their name, or in a room, which team has no phone.

import { t, tn } from "../../core/words.js";
import { report } from "../../play/notice.js";
import { openDialog } from "../../ui/dialogs.js";
import { element } from "../../ui/dom.js";
import { drawList, put } from "../../ui/drawing.js";
import { find, onPress } from "../../ui/find.js";
import { isolated } from "../../ui/say.js";
import { teamsOf } from "../teams/teams.js";

/** @import { Table } from "../../core/table.js" */

const NAMES_SHOWN = 40;

/** Where nobody has a device, the class shares this one, and nobody is missing. @param {Table} table */
function missingAt(table) {
  const { settings, status, players } = table;
  const takesAttendance =
    settings.names === "listed" && status !== "finished" && players.some((row) => row.phone);
  if (!takesAttendance) return [];
  if (!goesByTeams(table)) return players.filter(isMissing);
  return teamsOf(table)
    .filter((team) => team.players.some(isMissing) && !team.players.some((row) => row.phone))
    .map(({ name, colour }) => ({ name, seat: colour }));
}

/** With real dice, one phone is enough for a whole team. @param {Table} table */
const goesByTeams = (table) => table.real_dice && table.teams.count > 0;

/** @param {import("../../core/types.js").Player} row */
const isMissing = (row) => !(row.phone || row.bot || row.away);

/** Before the start. It tells whether it has asked, in which case the answer starts the game. */
export function askAboutMissing(/** @type {Table} */ table) {
  const asks = !table.real_dice && missingAt(table).length > 0;
  if (asks) openDialog("missing-dialog");
  return asks;
}

/** @type {import("../../play/types.js").View} */
export function attendanceView({ session }) {
  onPress("#excuse-missing", async () => {
    if (await session.act({ type: "excuse-missing" }))
      report(t("They are marked away. Whoever taps their name is back in."));
  });

  onPress("#start-with", () => session.act({ type: "start" }));
  onPress("#start-without", async () => {
    if (!missingAt(session.table).length || (await session.act({ type: "excuse-missing" })))
      session.act({ type: "start" });
  });

  return (table) => {
    const { round, rules } = table;
    const missing = missingAt(table);
    const shown = missing.slice(0, NAMES_SHOWN);
    const more = missing.length - NAMES_SHOWN;
    find("#missing").hidden = !missing.length;
    // From the last round on, that could end the game or a playoff. A player's own dialog asks first.
    find("#excuse-missing").hidden = round !== null && round >= rules.rounds.length;
    const count = goesByTeams(table)
      ? tn("{count} team has no phone", "{count} teams have no phone", missing.length)
      : tn("{count} is still missing", "{count} are still missing", missing.length);
    for (const id of ["#missing-title", "#missing-count"]) put(find(id), count);
    for (const id of ["#missing-list", "#missing-names"])
      drawList(find(id), "li", shown, (row) =>
        element("span", { class: "tag" }, isolated(row.name)),
      );
    put(find("#more-missing"), more > 0 ? tn("And {count} more", "And {count} more", more) : "");
  };
}
