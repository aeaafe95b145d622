// Pausing the turn timer.

import { find, onPress } from "../../ui/find.js";

/** @type {import("../types.js").View} */
export function timerView({ session }) {
  onPress("#pause", () =>
    session.act({ type: "configure", paused: !session.table.settings.paused }),
  );

  return (table) => {
    find("#pause").hidden = !table.settings.turn_seconds;
    find("#pause").setAttribute("aria-pressed", String(table.settings.paused));
  };
}
