// One dialog at a time, as the `dialog` macro of parts/dialog.html makes them.

import { find } from "./find.js";
import { rest } from "./taps.js";

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) if (dialog.open) dialog.close();
}

/** What cannot be taken back (`.danger`) waits out the tap that opened it. @param {string} id */
export function openDialog(id) {
  closeDialogs();
  const dialog = find(`#${id}`, HTMLDialogElement);
  for (const button of dialog.querySelectorAll("button.danger:not([aria-haspopup])")) rest(button);
  dialog.showModal();
}

/**
 * Opens a dialog whose form has the method "dialog". Gives the value of the button that closed it,
 * or "" if it was closed in any other way.
 * @param {string} id
 * @returns {Promise<string>}
 */
export function askIn(id) {
  const dialog = find(`#${id}`, HTMLDialogElement);
  dialog.returnValue = "";
  openDialog(id);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  });
}

/**
 * A button with `data-opens` opens the dialog of that id. One with `data-closes` closes its own
 * before it does its work, and so does a tap beside the dialog.
 */
export function wireDialogs() {
  /** @param {MouseEvent} click */
  function follow(click) {
    if (click.defaultPrevented) return;
    const target = /** @type {Element} */ (click.target);
    const opener = target.closest("[data-opens]");
    if (opener) openDialog(String(opener.getAttribute("data-opens")));
    else if (target.closest("[data-closes]") || isBeside(target, click)) closeDialogs();
  }

  document.addEventListener("click", follow, true);
}

/** @param {Element} target @param {MouseEvent} click */
function isBeside(target, { clientX: x, clientY: y }) {
  if (!target.matches("dialog")) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}
