// Pausing the turn timer, and turning it on when the server says that it is due.

import { find, onPress } from "../../ui/find.js";

/** @type {import("../types.js").View} */
export function timerView({ session }) {
  /** @type {unknown} */
  let turnedOnAt = null;

  onPress("#pause", () => session.act({ type: "configure", paused: !session.table.paused }));

  return (table) => {
    find("#pause").hidden = !table.turn_seconds;
    find("#pause").setAttribute("aria-pressed", String(table.paused));
    if (!table.desk?.timer_due || turnedOnAt === table) return;
    turnedOnAt = table;
    session.act({ type: "configure", turn_seconds: table.desk.timer_seconds });
  };
}
