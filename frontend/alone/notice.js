// The strip that says how far Python has loaded, or why it cannot.

import { t } from "../core/words.js";
import { find } from "../ui/find.js";

/** @typedef {"insecure" | "browser" | "storage" | "network" | "python"} Failure */

/** @param {{share: number, ready?: boolean, failure?: Failure}} progress */
export function showProgress({ share, ready, failure }) {
  if (failure) {
    showFailure(failure);
    return;
  }
  find("#alone-progress").hidden = Boolean(ready);
  find("#alone-share").setAttribute("value", String(share));
  if (share) find("#alone-failure").hidden = true;
}

/** Only the first page says so: a game that can be saved goes on. */
export function showNoRoom() {
  const note = document.getElementById("alone-no-room");
  if (note) note.hidden = false;
}

/** @param {Failure} failure */
export function showFailure(failure) {
  showProblem(explain(failure));
}

/** It stays until the worker next says that all is well. @param {string} sentence */
export function showProblem(sentence) {
  find("#alone-progress").hidden = true;
  find("#alone-failure").hidden = false;
  find("#alone-failure").textContent = sentence;
}

/** @param {Failure} failure */
function explain(failure) {
  switch (failure) {
    case "insecure":
      return t("This edition of Chicago runs only at an address that begins with https://.");
    case "storage":
      return t(
        "This browser keeps the game from storing anything. Leave private browsing, or allow this site to keep data, and load the page again.",
      );
    case "network":
      return t("The game could not be fetched. It needs the internet once; check your connection.");
    default:
      return t(
        "This browser cannot run the game by itself. Update it, or open this page in the latest Chrome, Safari or Firefox.",
      );
  }
}
