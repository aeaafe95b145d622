// Getting a game going: the order of play, help when no phone arrives, Start and Rematch.

import { t } from "../../core/words.js";
import { askAboutMissing } from "../../features/guests/attendance.js";
import { find, onPress } from "../../ui/find.js";
import { isCrowd } from "../../ui/players.js";
import { report } from "../notice.js";

const HELP_AFTER_MS = 45000;

/** @type {import("../types.js").View} */
export function startingView({ session }) {
  onPress("#start", () => askAboutMissing(session.table) || session.act({ type: "start" }));
  onPress("#rematch", () => session.act({ type: "rematch" }));
  onPress("#go-together", () => {
    session.act({ type: "order", order: "together" });
    find("#start").focus();
  });
  onPress("#shuffle", async () => {
    const seats = session.table.players.map((row) => row.seat);
    // Translators: A button that undoes the change just made.
    const wayBack = { label: t("Put back"), act: () => session.act({ type: "reorder", seats }) };
    if (await session.act({ type: "shuffle" })) report(t("The seats are shuffled."), wayBack);
  });
  onPress("#pass-round", () => {
    find("#phone-help").removeAttribute("open");
    find("#add-name").focus();
  });
  setTimeout(() => {
    if (!session.hasTable || session.table.status !== "lobby") return;
    if (!session.table.players.some((row) => row.phone))
      find("#phone-help").setAttribute("open", "");
  }, HELP_AFTER_MS);

  return ({ host, guests, order, real_dice, rules }) => {
    find("#start").toggleAttribute("disabled", !host?.may.includes("start"));
    find("#shuffle").hidden = !host?.may.includes("shuffle");
    find("#crowd-tip").hidden =
      !isCrowd(guests.ready, rules.rerolls) || order === "together" || real_dice;
  };
}
