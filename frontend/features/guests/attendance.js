// At a table with a list: who has yet to tap their name.

import { t, tn } from "../../core/words.js";
import { report } from "../../play/notice.js";
import { element } from "../../ui/dom.js";
import { drawList, put } from "../../ui/drawing.js";
import { find, onPress } from "../../ui/find.js";
import { isolated } from "../../ui/say.js";

const NAMES_SHOWN = 40;

/** @type {import("../../play/types.js").View} */
export function attendanceView({ session }) {
  onPress("#excuse-missing", async () => {
    if (await session.act({ type: "excuse-missing" }))
      report(t("They are marked away. Whoever taps their name is back in."));
  });

  return ({ settings: { names }, status, players, round, rules }) => {
    // Where nobody has a device, the class shares this one, and nobody is missing from the game.
    const takesAttendance =
      names === "listed" && status !== "finished" && players.some((row) => row.phone);
    const missing = takesAttendance
      ? players.filter((row) => !(row.phone || row.bot || row.away))
      : [];
    const more = missing.length - NAMES_SHOWN;
    find("#missing").hidden = !missing.length;
    // From the last round on, that could end the game or a playoff. A player's own dialog asks first.
    find("#excuse-missing").hidden = round !== null && round >= rules.rounds.length;
    put(
      find("#missing-title"),
      tn("{count} is still missing", "{count} are still missing", missing.length),
    );
    drawList(find("#missing-list"), "li", missing.slice(0, NAMES_SHOWN), (row) =>
      element("span", { class: "tag" }, isolated(row.name)),
    );
    put(find("#more-missing"), more > 0 ? tn("And {count} more", "And {count} more", more) : "");
  };
}
