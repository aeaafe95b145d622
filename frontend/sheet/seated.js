// Offers the names that are seated on the home page, or else those of the last table.

import { draftSeats, isNamed, lastSeats } from "../browser/line-up.js";
import { tn } from "../core/words.js";
import { find } from "../ui/find.js";

/** @param {(seats: import("../browser/line-up.js").Seat[]) => void} onTake */
export function offerSeated(onTake) {
  const button = find("#use-seated");
  const draft = (draftSeats() || []).filter(isNamed);
  const seats = draft.length ? draft : lastSeats();
  button.hidden = seats.length === 0;
  button.textContent = draft.length
    ? tn("Use the {count} seated name", "Use the {count} seated names", seats.length)
    : tn("Use the last table’s {count} name", "Use the last table’s {count} names", seats.length);
  button.addEventListener("click", () => onTake(seats));
}
