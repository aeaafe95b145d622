// Offers the names that are seated on the home page, or else those of the last table.

import { draftSeats, isNamed, lastSeats } from "../browser/line-up.js";
import { tn } from "../core/words.js";
import { find } from "../ui/find.js";

/** @param {(names: string[]) => void} onTake */
export function offerSeated(onTake) {
  const button = find("#use-seated");
  const draft = (draftSeats() || []).filter(isNamed);
  const names = (draft.length ? draft : lastSeats()).map((seat) => seat.name);
  button.hidden = names.length === 0;
  button.textContent = draft.length
    ? tn("Use the {count} seated name", "Use the {count} seated names", names.length)
    : tn("Use the last table’s {count} name", "Use the last table’s {count} names", names.length);
  button.addEventListener("click", () => onTake(names));
}
