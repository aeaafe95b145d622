// The leaders, whose rows slide to their new places, and under them the rest a page at a time.

import { number, percent, t } from "../../core/words.js";
import { showTeamRace } from "../../features/teams/tv.js";
import { element } from "../../ui/dom.js";
import { put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { tint } from "../../ui/players.js";
import { hasLongNames } from "../long-names.js";
import { currentPage } from "../paging.js";
import { box, makeRoom, plate, slide, write } from "../parts.js";

/** @import { Shot } from "../director.js" */

/** Up to so many players, each has a row among the leaders; in standings.css, a larger one. */
const ROOMS = [4, 6, 10];
/** Beyond that the panel holds so many lines of the field, and a leader takes up three. */
const LINES = 31;
const LEADERS = { most: 8, least: 5 };
/** With teams, a name and its tag take a whole line, and the field shares its lines with them. */
const WITH_TEAMS = { leaders: 4, lines: 8 };

/** @param {Shot} shot */
export function showStandings({ table, spotlight }) {
  const ranking = table.ranking().map(({ row, place }) => ({ seat: row.seat, row, place }));
  const teams = showTeamRace(table);
  const heading = table.now.playoff_may_follow ? t("chance to win or tie") : t("chance to win");
  write("#chance-heading", table.lesson.hides_chances ? "" : heading);
  const room = teams ? 0 : ROOMS.find((each) => ranking.length <= each);
  // A long name takes the lines of both columns.
  const wide = hasLongNames(table.players);
  const spare = wide ? 0 : Math.floor((LINES - ranking.length) / 2);
  const most = room || Math.max(Math.min(spare, LEADERS.most), LEADERS.least);
  const leaders = ranking.slice(0, teams ? WITH_TEAMS.leaders : most);
  const onStage = spotlight ? spotlight.player : table.now.thrower;
  slide(find("#leaders"), leaders, (item, { row, place }) => {
    const chance = ranking.length > 1 && table.chanceOf(row.seat);
    const leads = place === 1 && row.total > 0;
    tint(item, row).classList.toggle("leads", leads);
    item.classList.toggle("up", onStage !== null && onStage.seat === row.seat);
    if (!item.children.length) item.append(element("span", { class: "line" }), element("span"));
    const placed = box("place", row.total || table.status === "playoff" ? number(place) : "");
    put(item.children[0], placed, plate(row), box("total", number(row.total)));
    item.style.setProperty("--chance", String(chance || 0));
    put(item.children[1], box("chance", chance ? percent(chance) : ""));
  });
  const lines = teams ? WITH_TEAMS.lines - teams : LINES - 3 * leaders.length;
  const field = currentPage(ranking.slice(leaders.length), wide && !teams ? lines / 2 : lines);
  slide(find("#field"), field, (item, { row }) => {
    item.classList.toggle("up", onStage !== null && onStage.seat === row.seat);
    put(tint(item, row), plate(row), element("b", { class: "total" }, number(row.total)));
  });
  find("#standings").classList.toggle("with-teams", teams > 0);
  makeRoom(find("#standings"), room || (wide ? "wide" : "crowd"));
}
