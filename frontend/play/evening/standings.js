// Between games: the table's title, the evening's leaders, and this device's own players.

import { pointsAGame, standingsHeading } from "../../core/wording/evening.js";
import { number, tn } from "../../core/words.js";
import { element } from "../../ui/dom.js";
import { movementMark } from "../../ui/players/evening.js";
import { nameplate } from "../../ui/players/seats.js";
import { teamTag } from "../../ui/players/teams.js";
import { isolated } from "../../ui/say.js";
import { drawList, drawOnce, drawWords } from "../drawing.js";
import { part } from "../elements.js";

/** @import { Leader } from "../../core/types.js" */
/** @import { Session } from "../session.js" */

const OWN_ROWS = 20;

/** @type {import("../types.js").View} */
export function eveningView({ session, reveal }) {
  return ({ evening, running }) => {
    const between = !running && !reveal.moment;
    part("table-title").hidden = !(between && evening.title);
    drawWords(part("table-title"), isolated(evening.title));
    part("evening").hidden = !(between && evening.count);
    if (part("evening").hidden) return;
    drawWords(part("evening-heading"), standingsHeading(evening));
    const lines = linesFor(session);
    drawList(part("evening-rows"), "tr", lines, cells).forEach((row, index) => {
      row.classList.toggle("own", session.isPersonal && lines[index].own);
    });
    const more = evening.count - lines.length;
    part("evening-more").hidden = more <= 0;
    drawWords(part("evening-more"), tn("And {count} more", "And {count} more", more));
    part("evening-teams").hidden = !evening.teams.length;
    drawOnce(part("evening-teams"), evening.teams, (teams) =>
      teams.map((team) =>
        element(
          "li",
          {},
          element("span", { class: "quiet" }, number(team.place)),
          teamTag(team),
          element("b", {}, pointsAGame(team.average)),
        ),
      ),
    );
  };
}

/** @param {Session} session */
function linesFor({ table, localPlayers }) {
  const { leaders } = table.evening;
  const further = localPlayers
    .filter(({ seat }) => !leaders.some(({ player }) => player.seat === seat))
    .flatMap(({ seat, name, look, rank, team }) =>
      rank ? [{ player: { seat, name, look }, rank, team }] : [],
    )
    .sort((one, other) => one.rank.place - other.rank.place);
  return [...leaders, ...further.slice(0, OWN_ROWS)].map(({ player, rank, team }) => {
    const own = localPlayers.some(({ seat }) => seat === player.seat);
    return { seat: player.seat, player, rank, team, own };
  });
}

/** @param {Leader} line */
function cells({ player, rank, team }) {
  return [
    element("td", { class: "quiet" }, number(rank.place)),
    element("td", {}, movementMark(rank.up)),
    element("th", { scope: "row" }, nameplate(player), ...(team ? [" ", teamTag(team)] : [])),
    element("td", {}, number(rank.wins)),
    element("td", {}, element("b", {}, number(rank.points))),
  ];
}
