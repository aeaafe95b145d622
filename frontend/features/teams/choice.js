// The host's choice of a team for one player, in that player's dialog.

import { t } from "../../core/words.js";
import { whenPlayerOpens } from "../../play/players/player-dialog.js";
import { find } from "../../ui/find.js";
import { teamsOf } from "./teams.js";

/** @type {import("../../play/types.js").View} */
export function teamChoiceView({ session }) {
  const choice = find("#player-team", HTMLSelectElement);

  whenPlayerOpens((seat) => {
    const options = teamsOf(session.table).map(({ name }) => new Option(name, name));
    find("#player-team-choice").hidden = !options.length;
    choice.replaceChildren(new Option(t("No team"), ""), ...options);
    choice.value = session.row(seat).team?.name ?? "";
    choice.onchange = () => session.act({ type: "team", seat, team: choice.value || null });
  });
  return () => {};
}
