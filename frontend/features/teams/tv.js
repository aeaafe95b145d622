// How the teams stand in this game: beside the leaders while it runs, and as an act at its end.

import "./tv.css";
import { number, t, tn } from "../../core/words.js";
import { box, write } from "../../tv/parts.js";
import { element } from "../../ui/dom.js";
import { put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { say } from "../../ui/say.js";
import { teamTag } from "./teams.js";

/** @import { Table } from "../../core/table.js" */
/** @import { PlacedTeam } from "../../core/types.js" */

const BESIDE_THE_LEADERS = 4;
const AT_THE_END = 8;

export const ACTS = { "team-result": showTeamResult };

/**
 * Gives how many teams it shows.
 * @param {Table} table
 */
export function showTeamRace({ teams }) {
  const best = teams.leaders.slice(0, BESIDE_THE_LEADERS);
  find("#team-race").hidden = !best.length;
  put(find("#team-leaders"), ...best.map((team) => line(team, teams.decimals)));
  return best.length;
}

/** @param {Table} table */
function showTeamResult({ teams }) {
  if (!teams.count) return false;
  const best = teams.leaders.slice(0, AT_THE_END);
  const alone = best.filter(({ place }) => place === 1).length === 1;
  const more = teams.count - best.length;
  const title = say("Best team of this game: {team}", { team: best[0].name });
  write("#best-team", alone ? title : t("The best teams of this game are level"));
  put(find("#team-places"), ...best.map((team) => line(team, teams.decimals)));
  write("#more-teams", more ? tn("and {count} more team", "and {count} more teams", more) : "");
  return true;
}

/** @param {PlacedTeam} team @param {number} decimals */
const line = (team, decimals) =>
  element(
    "li",
    { class: team.place === 1 && team.average > 0 && "leads" },
    box("place", team.average ? number(team.place) : ""),
    box("name", teamTag(team)),
    box("total", number(team.average, decimals)),
  );
