// The card of teams: their sizes in the lobby, and from then on how they stand in this game.

import { number, ordinal, sentences, t, tn } from "../../core/words.js";
import { element } from "../../ui/dom.js";
import { teamTag } from "../../ui/players/teams.js";
import { drawOnce, drawWords } from "../drawing.js";
import { part } from "../elements.js";

/** @type {import("../types.js").View} */
export function teamPlacesView({ session }) {
  return ({ teams, status }) => {
    part("teams").hidden = !teams || (!teams.count && !session.isHost);
    if (!teams) return;
    const inLobby = status === "lobby";
    const own = session.isHost ? [] : session.localPlayers.map((row) => row.team?.colour);
    part("team-places").classList.toggle(
      "placed",
      teams.leaders.some((team) => team.average),
    );
    drawOnce(part("team-places"), [teams.leaders, inLobby, own], () =>
      teams.leaders.map((team) =>
        element(
          "li",
          { "aria-current": own.includes(team.colour) && "true" },
          element("span", { class: "quiet" }, team.average ? ordinal(team.place) : ""),
          teamTag(team),
          element("span", { class: "quiet" }, tn("{count} player", "{count} players", team.size)),
          element("b", {}, inLobby ? "" : number(team.average, 1)),
        ),
      ),
    );
    const more = teams.count - teams.leaders.length;
    const notes = [
      more ? tn("There is {count} more team.", "There are {count} more teams.", more) : "",
      inLobby ? "" : t("A team’s score is the average of its players’ totals in this game."),
    ];
    drawWords(part("team-note"), sentences(notes));
  };
}
