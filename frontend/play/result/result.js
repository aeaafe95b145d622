// The end: the winners and their moment, how it was decided, and the top places.

import { explanation, namedOn, winningTotal } from "../../core/wording/results.js";
import { number, ordinal, sentences, t } from "../../core/words.js";
import { shower } from "../../ui/celebration.js";
import { element } from "../../ui/dom.js";
import { drawList, put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { avatar, nameplate, someNames } from "../../ui/players.js";
import { say } from "../../ui/say.js";
import { play } from "../../ui/sound.js";
import { rest } from "../../ui/taps.js";

/** @import { Result, Step } from "../../core/types.js" */
/** @import { Session } from "../session.js" */

const LONG_HEADLINE = 40;
// Rematch comes up under the finger that ended the game.
const APPLAUSE_MS = 1500;

/** @type {import("../types.js").View} */
export function resultView({ session, reveal }) {
  let wasRunning = false;

  return (table) => {
    const result = reveal.moment ? null : table.result;
    find("#result").hidden = !result;
    if (result) {
      drawWinners(result);
      drawPodium(result);
      put(find("#own-result"), result.winners ? ownResult(session) : "");
    }
    if (result && wasRunning) celebrate(result, !table.evening.struck);
    wasRunning = !find("#stage").hidden;
  };
}

/** @param {Result} result @param {boolean} counts */
function celebrate({ winners }, counts) {
  for (const id of ["#rematch", "#other-rules"]) rest(find(id), APPLAUSE_MS);
  find("#winners").focus({ preventScroll: true });
  scrollTo(0, 0);
  if (!winners || !counts) return;
  play("win");
  shower();
}

/** @param {Result} result */
function drawWinners(result) {
  const { winners } = result;
  drawList(find("#winner-portraits"), "p", winners ? namedOn(winners).named : [], avatar);
  put(find("#winners"), winners ? headline(winners) : t("Game over"));
  const wordy = String(find("#winners").textContent).length > LONG_HEADLINE;
  find("#result").classList.toggle("wordy", wordy);
  put(find("#winning-total"), winningTotal(result));
  put(find("#how-decided"), explanation(result));
}

/** @param {Step} winners */
function headline(winners) {
  const names = someNames(winners);
  if (winners.count > 1) return say("{names} share the win!", { names });
  // Translators: One name.
  return say("{names} wins!", { names });
}

/** @param {Result} result */
function drawPodium({ podium, winners }) {
  const steps = podium.filter((step) => winners && step.place > winners.place);
  put(
    find("#podium"),
    steps.map((step) =>
      element(
        "li",
        {},
        element("span", { class: "quiet" }, ordinal(step.place)),
        step.count > 1 ? element("span", {}, someNames(step)) : nameplate(step.players[0]),
        element("b", {}, number(step.total)),
      ),
    ),
  );
}

/** @param {Session} session */
function ownResult(session) {
  const { table } = session;
  const row = session.ownRow;
  if (!row) return "";
  const { count } = table.standings;
  const place = table.placeOf(row);
  if (!place && row.removed) return t("The host has removed you, and can let you back in.");
  if (row.won) return count > 1 ? t("That’s you!") : "";
  if (!place || row.scores.every((points) => points === null))
    return t("This game ended before your first throw. You have a seat in the rematch.");
  // Translators: {place} is an ordinal, such as 2nd; {count} is the number of players.
  const came = t("In this game you came {place} of {count}.", { place: ordinal(place), count });
  if (row.total) return came;
  return sentences([came, t("No points this time. That happens to the best of us: try again!")]);
}
