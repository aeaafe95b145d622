// Between games: the table's title, the evening's leaders, and this device's own players.

import "./phone.css";
import { number, tn } from "../../core/words.js";
import { element } from "../../ui/dom.js";
import { drawList, put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { nameplate } from "../../ui/players.js";
import { isolated } from "../../ui/say.js";
import { teamTag } from "../teams/teams.js";
import { championView } from "./champion.js";
import { isPlayedOut, listGames, whatComesNext } from "./programme.js";
import { meritHeading, movementMark, pointsAGame, standingsHeading } from "./words.js";

/** @import { Leader } from "../../core/types.js" */
/** @import { Session } from "../../play/session.js" */

const OWN_ROWS = 20;

/** @type {import("../../play/types.js").View} */
function eveningView({ session, reveal }) {
  return ({ evening, running, settings }) => {
    const between = !running && !reveal.moment;
    find("#table-title").hidden = !(between && settings.title);
    put(find("#table-title"), isolated(settings.title));
    find("#evening").hidden = !(between && evening.count);
    if (find("#evening").hidden) return;
    put(find("#evening-heading"), standingsHeading(evening));
    put(find("#evening-merit"), meritHeading(evening));
    const lines = linesFor(session);
    drawList(find("#evening-rows"), "tr", lines, cells).forEach((row, index) => {
      row.classList.toggle("own", session.isPersonal && lines[index].own);
    });
    const more = evening.count - lines.length;
    find("#evening-more").hidden = more <= 0;
    put(find("#evening-more"), tn("And {count} more", "And {count} more", more));
    find("#evening-teams").hidden = !evening.teams.length;
    put(
      find("#evening-teams"),
      evening.teams.map((team) =>
        element(
          "li",
          {},
          element("span", { class: "quiet" }, number(team.place)),
          teamTag(team),
          element("b", {}, pointsAGame(team.average, evening)),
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
    .flatMap(({ seat, name, emblem, rank, team }) =>
      rank ? [{ player: { seat, name, emblem }, rank, team }] : [],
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
    element("td", {}, element("b", {}, number(rank.merit))),
  ];
}

/** What the lobby and the result say of the games to come. @type {import("../../play/types.js").View} */
function programmeView({ session }) {
  return ({ evening: { programme, struck }, occasion, status }) => {
    const isOffered = session.isHost && occasion.kind === "party";
    find("#struck").hidden = !struck;
    find("#programme-choice").hidden = !(programme || isOffered);
    find("#programme-ahead").hidden = !programme;
    find("#coming-up").hidden = !programme;
    find("#coming-up").classList.toggle("played-out", Boolean(programme && isPlayedOut(programme)));
    if (!programme) return;
    if (status === "lobby") listGames(find("#programme-ahead"), programme, false);
    if (status !== "finished") return;
    listGames(find("#programme-so-far"), programme, true);
    put(find("#next-stage"), whatComesNext(programme));
  };
}

export const VIEWS = [championView, eveningView, programmeView];
