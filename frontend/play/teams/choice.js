// The host's choice of a team for one player, in that player's dialog.

import { teamsOf } from "../../core/teams.js";
import { t } from "../../core/words.js";
import { field, part } from "../elements.js";

/**
 * Gives the function that sets the choice up for a seat.
 * @param {import("../session.js").Session} session
 */
export function teamChoice(session) {
  const choice = field("player-team");
  let seat = 0;

  choice.addEventListener("change", () =>
    session.act({ type: "team", seat, team: choice.value || null }),
  );

  return (/** @type {number} */ chosen) => {
    const teams = session.isHost ? teamsOf(session.table) : [];
    seat = chosen;
    part("player-team-choice").hidden = !teams.length;
    const options = teams.map(({ name }) => new Option(name, name));
    choice.replaceChildren(new Option(t("No team"), ""), ...options);
    choice.value = session.row(seat).team?.name ?? "";
  };
}
