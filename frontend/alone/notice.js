// What the page says about the worker: how far it has loaded, that it is ready, or why it is not.

import { t } from "../core/words.js";
import { find } from "../ui/find.js";

const PROBLEM_MS = 12000;

let problemTimer = 0;

/** The first page has more of these parts than the others. @param {string} id */
function show(id, isShown = true) {
  const part = document.getElementById(`alone-${id}`);
  if (part) part.hidden = !isShown;
}

/** A failure stays until more has arrived. @param {import("./worker-link.js").Status} status */
export function showStatus({ share = 1, failure, ready, kept }) {
  const strip = find("#alone-failure");
  if (failure) strip.textContent = explain(failure);
  if (failure || ready || (share > 0 && share < 1)) strip.hidden = !failure;
  show("progress", share < 1 && Boolean(strip.hidden));
  find("#alone-share").setAttribute("value", String(share));
  if (failure || ready) {
    show("kept", kept === true);
    show("no-room", kept === false);
  }
}

/** Says for a while why something that was asked for was not done. @param {string} sentence */
export function showProblem(sentence) {
  find("#alone-problem").textContent = sentence;
  show("problem");
  clearTimeout(problemTimer);
  problemTimer = setTimeout(() => show("problem", false), PROBLEM_MS);
}

/** An iPad calls itself a Mac. */
export function tellIPhonesOfTheIcon() {
  show(
    "icon-first",
    /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0,
  );
}

/** @param {string} failure */
function explain(failure) {
  switch (failure) {
    case "insecure":
      return t("This edition of Chicago runs only at an address that begins with https://.");
    case "storage":
      return t(
        "This browser keeps the game from storing anything. Leave private browsing, or allow this site to keep data, and load the page again.",
      );
    case "network":
    case "outdated":
      return t("The game could not be fetched. It needs the internet once; check your connection.");
    default:
      return t(
        "This browser cannot run the game by itself. Update it, or open this page in the latest Chrome, Safari or Firefox.",
      );
  }
}
