// Pausing the turn timer, and turning it on when the server says that it is due.

import { onPress, part } from "../elements.js";

/** @type {import("../types.js").View} */
export function timerView({ session }) {
  /** @type {unknown} */
  let turnedOnAt = null;

  onPress("pause", () => session.act({ type: "configure", paused: !session.table.paused }));

  return (table) => {
    part("pause").hidden = !table.turn_seconds;
    part("pause").setAttribute("aria-pressed", String(table.paused));
    if (!table.desk?.timer_due || turnedOnAt === table) return;
    turnedOnAt = table;
    session.act({ type: "configure", turn_seconds: table.desk.timer_seconds });
  };
}
