// Undo: the button names the entry that it would take back, and a notice says what went.

import { t } from "../../core/words.js";
import { put } from "../../ui/drawing.js";
import { find, onPress } from "../../ui/find.js";
import { say } from "../../ui/say.js";
import { rest } from "../../ui/taps.js";
import { report } from "../notice.js";
import { setTicks } from "./ticks.js";

/** @import { Undoable } from "../../core/types.js" */

const BUTTONS = ["#undo", "#undo-last"];

/** @type {import("../types.js").View} */
export function undoView({ session, redraw }) {
  /** What the buttons name, and as of when. @type {{entry: Undoable, version: number} | null} */
  let named = null;

  async function undo() {
    if (!named) return;
    const { entry, version } = named;
    if (!(await session.act({ type: "undo", version }))) return;
    if (entry.kind === "tally" && entry.round) setTicks(session.table, entry.round, entry.hits);
    report(words(entry).after);
    redraw();
  }

  for (const id of BUTTONS) {
    onPress(id, () => {
      rest(find(id));
      undo();
    });
  }

  return ({ host, version }) => {
    const entry = session.isHost ? host?.undo : null;
    named = entry ? { entry, version } : null;
    for (const id of BUTTONS) {
      find(id).hidden = !entry;
      if (entry) put(find(`${id}-label`), words(entry).before);
    }
  };
}

/** The button's words, and the notice's. @param {Undoable} entry */
function words({ kind, round, player, hit }) {
  const values = { name: player?.name ?? "", round: round ?? 0 };
  if (kind === "end") return { before: t("Undo the ending"), after: t("The game goes on.") };
  if (kind === "tally")
    return {
      before: say("Undo all of round {round}", values),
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
