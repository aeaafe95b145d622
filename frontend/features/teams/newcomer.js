// Where there are teams, the host says which one a new player joins.

import { t, tn } from "../../core/words.js";
import { askIn } from "../../ui/dialogs.js";
import { element } from "../../ui/dom.js";
import { put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { say } from "../../ui/say.js";
import { teamsOf, teamTag } from "./teams.js";

/**
 * Gives the fields that turn an `add` into one for the chosen team, or null if the host backs out.
 * The smallest team has the focus, so Enter chooses it.
 * @param {import("../../core/table.js").Table} table
 * @param {string} name
 * @returns {Promise<{type: "add-to-team", team: string} | {type: "add"} | null>}
 */
export async function askForTeam(table, name) {
  const teams = teamsOf(table);
  if (teams.length < 2) return { type: "add" };
  const fewest = Math.min(...teams.map(({ players }) => players.length));
  const choices = teams.map((team) => {
    const size = tn("{count} player", "{count} players", team.players.length);
    return element(
      "button",
      { value: team.name, autofocus: team.players.length === fewest && "" },
      teamTag(team),
      element("small", { class: "quiet" }, size),
    );
  });
  const title = name ? say("Which team is {name} in?", { name }) : t("Team");
  put(find("#which-team-dialog-title"), title);
  find("#team-choices").replaceChildren(...choices);
  const team = await askIn("which-team-dialog");
  return team ? { type: "add-to-team", team } : null;
}
