// Undo: the button names the entry that it would take back, and a notice says what went.

import { t } from "../../core/words.js";
import { keptPlayers, undoTeam } from "../../features/teams/tally.js";
import { put } from "../../ui/drawing.js";
import { find, onPress } from "../../ui/find.js";
import { say } from "../../ui/say.js";
import { rest } from "../../ui/taps.js";
import { report } from "../notice.js";
import { setTicks, ticksOf } from "./ticks.js";

/** @import { Undoable } from "../../core/types.js" */

/** @typedef {Undoable & {team?: string | null}} TakenBack */

const BUTTONS = ["#undo", "#undo-last"];

/** @type {import("../types.js").View} */
export function undoView({ session, redraw }) {
  /** What the buttons name, and as of when. @type {{entry: TakenBack, version: number} | null} */
  let named = null;

  async function undo() {
    if (!named) return;
    const { entry, version } = named;
    const round = entry.round ?? 0;
    const undoing = session.isHost
      ? session.act({ type: "undo", version })
      : undoTeam(session, round);
    if (!(await undoing)) return;
    const { table } = session;
    if (entry.kind === "tally") setTicks(table, round, [...ticksOf(table, round), ...entry.hits]);
    report(words(entry).after);
    redraw();
  }

  for (const id of BUTTONS) {
    onPress(id, () => {
      rest(find(id));
      undo();
    });
  }

  /** For a team's phone, that team's latest round. @returns {TakenBack | null} */
  function latestEntry() {
    const { host, teams } = session.table;
    if (session.isHost) return host?.undo ? { ...host.undo, team: teams.to_undo } : null;
    const [row] = keptPlayers(session);
    if (!row?.team_round) return null;
    return { ...row.team_round, kind: "tally", player: null, hit: false, team: row.team?.name };
  }

  return ({ version }) => {
    const entry = latestEntry();
    named = entry ? { entry, version } : null;
    for (const id of BUTTONS) {
      find(id).hidden = !entry;
      if (entry) put(find(`${id}-label`), words(entry).before);
    }
  };
}

/** The button's words, and the notice's. @param {TakenBack} entry */
function words({ kind, round, player, hit, team }) {
  const values = { name: player?.name ?? "", round: round ?? 0 };
  if (kind === "end") return { before: t("Undo the ending"), after: t("The game goes on.") };
  if (kind === "tally")
    return {
      before: team
        ? say("Undo round {round} for {team}", { ...values, team })
        : say("Undo all of round {round}", values),
      after: say("Round {round} is taken back, with its ticks as they were.", values),
    };
  if (kind === "correction")
    return {
      before: say("Undo the correction for {name}", values),
      after: say("{name}’s score in round {round} is as it was before.", values),
    };
  if (kind === "throw")
    return {
      before: say("Undo {name}’s throw", values),
      after: say("{name}’s throw in round {round} is taken back.", values),
    };
  if (hit)
    return {
      before: say("Undo {name}’s hit", values),
      after: say("{name}’s hit in round {round} is taken back.", values),
    };
  return {
    before: say("Undo {name}’s miss", values),
    after: say("{name}’s miss in round {round} is taken back.", values),
  };
}
