// The class list's dialog, which shows the names that it finds before they are seated.

import { readRoster } from "../roster/roster.js";
import { find } from "../ui/find.js";

/** @import { Seat } from "../browser/line-up.js" */

/**
 * Several names pasted into `nameList` are read as a list too, but do not make the table a class.
 * @param {HTMLElement} nameList
 * @param {(pupils: Seat[]) => void} onSeat
 */
export function offerClassList(nameList, onSeat) {
  const dialog = find("#class-list", HTMLDialogElement);
  const seat = find("#seat-class", HTMLButtonElement);
  /** @type {Seat[]} */
  let found = [];
  let pupil = false;

  const roster = readRoster(find("#roster"), (_names, pupils) => {
    found = pupils;
    seat.disabled = found.length === 0;
  });
  find("#open-class-list").addEventListener("click", () => {
    pupil = true;
    dialog.showModal();
    roster.focus();
  });
  nameList.addEventListener("paste", (event) => {
    const pasted = event.clipboardData ? event.clipboardData.getData("text") : "";
    if (!/[\n\r\t,;]/.test(pasted.trim())) return;
    event.preventDefault();
    pupil = false;
    roster.write(pasted);
    dialog.showModal();
    roster.focus();
  });
  seat.addEventListener("click", () => {
    dialog.close();
    onSeat(found.map(({ name, team }) => ({ name, team, listed: true, pupil })));
  });
}
