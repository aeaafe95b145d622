// The standings over the table's games: the players a page at a time, and the best teams.

import { pointsAGame, standingsHeading } from "../../core/wording/evening.js";
import { number, tn } from "../../core/words.js";
import { element } from "../../ui/dom.js";
import { movementMark } from "../../ui/players/evening.js";
import { teamTag } from "../../ui/players/teams.js";
import { currentPage } from "../paging.js";
import { box, part, plate, put, token, write } from "../parts.js";

/** @import { Table } from "../../core/table.js" */
/** @import { Player, Rank } from "../../core/types.js" */

const ROWS = 15;
const ROOMY = 8;

/** @param {Table} table */
export function showEvening(table) {
  const ranked = table.eveningRanking();
  if (!ranked.length) return false;
  write("evening-heading", standingsHeading(table.evening));
  put(part("evening-rows"), ...currentPage(ranked, ROWS).map(line));
  part("evening").classList.toggle("roomy", ranked.length <= ROOMY);
  return true;
}

/** @param {Table} table */
export function showEveningTeams({ evening: { teams } }) {
  const lines = teams.map((team) =>
    element(
      "li",
      { class: team.place === 1 && "leads" },
      box("place", number(team.place)),
      box("name", teamTag(team)),
      box("average", pointsAGame(team.average)),
    ),
  );
  put(part("evening-team-rows"), ...lines);
  return teams.length > 0;
}

/**
 * What a guest's plate in the lobby stands between.
 * @param {Player} player
 */
export function withRank(player) {
  const { rank } = player;
  if (!rank) return [box("place", ""), plate(player)];
  const points = token(rank.points);
  points.classList.toggle("thousands", rank.points > 999);
  return [box("place", number(rank.place)), plate(player), points];
}

/** @param {{row: Player, rank: Rank}} entry */
function line({ row, rank }) {
  return element(
    "li",
    { class: rank.place === 1 && "leads" },
    box("place", number(rank.place)),
    movementMark(rank.up),
    plate(row),
    box("wins", rank.wins ? tn("{count} win", "{count} wins", rank.wins) : ""),
    token(rank.points),
  );
}
