// Teams on a phone: their sizes in the lobby, and from then on how they stand in this game.

import "./phone.css";
import { number, ordinal, sentences, t, tn } from "../../core/words.js";
import { element } from "../../ui/dom.js";
import { put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { takeTeamFromAddress, teamPhoneView } from "./team-link.js";
import { teamTag } from "./teams.js";

/** @type {import("../../play/types.js").View} */
function teamPlacesView({ session }) {
  return ({ teams, status, real_dice }) => {
    find("#teams").hidden = !teams.count && !(teams.empty.length && session.isHost);
    const inLobby = status === "lobby";
    find("#print-for-room").hidden = !(inLobby && real_dice);
    const own = session.isHost ? [] : session.localPlayers.map((row) => row.team?.colour);
    find("#team-places").classList.toggle(
      "placed",
      teams.leaders.some((team) => team.average),
    );
    put(
      find("#team-places"),
      teams.leaders.map((team) =>
        element(
          "li",
          { "aria-current": own.includes(team.colour) && "true" },
          element("span", { class: "quiet" }, team.average ? ordinal(team.place) : ""),
          teamTag(team),
          element("span", { class: "quiet" }, tn("{count} player", "{count} players", team.size)),
          element("b", {}, inLobby ? "" : number(team.average, teams.decimals)),
        ),
      ),
    );
    const more = teams.count - teams.leaders.length;
    const notes = [
      more ? tn("There is {count} more team.", "There are {count} more teams.", more) : "",
      inLobby ? "" : t("A team’s score is the average of its players’ totals in this game."),
    ];
    put(find("#team-note"), sentences(notes));
  };
}

/** In the lobby, the team that all of a guest's seats are in. @type {import("../../play/types.js").View} */
function ownTeamView({ session }) {
  return () => {
    const own = session.isHost ? [] : session.localPlayers;
    const team = own.every((row) => row.team?.colour === own[0].team?.colour) && own[0]?.team;
    find("#own-team").hidden = !team;
    put(find("#own-team"), team ? teamTag(team) : []);
  };
}

export const VIEWS = [teamPlacesView, ownTeamView, teamPhoneView];
export const readAddress = takeTeamFromAddress;
