// The end: the winners and their moment, how it was decided, and the top places.

import { awardWords } from "../../core/wording/awards.js";
import { explanation, namedOn, winningTotal } from "../../core/wording/results.js";
import { number, ordinal, sentences, t } from "../../core/words.js";
import { shower } from "../../ui/celebration.js";
import { element } from "../../ui/dom.js";
import { avatar, nameplate } from "../../ui/players/seats.js";
import { say, sayList } from "../../ui/say.js";
import { play } from "../../ui/sound.js";
import { rest } from "../../ui/taps.js";
import { drawList, drawOnce, drawWords } from "../drawing.js";
import { part } from "../elements.js";

/** @import { Award, Result, Step } from "../../core/types.js" */
/** @import { Session } from "../session.js" */

const LONG_HEADLINE = 40;
// Rematch comes up under the finger that ended the game.
const APPLAUSE_MS = 1500;

/** @type {import("../types.js").View} */
export function resultView({ session, reveal }) {
  let wasRunning = false;

  return (table) => {
    const result = reveal.moment ? null : table.result;
    part("result").hidden = !result;
    if (result) {
      drawWinners(result);
      drawPodium(result);
      drawWords(part("own-result"), result.winners ? ownResult(session) : "");
      drawOnce(part("own-award"), ownRow(session)?.award, drawAward);
    }
    if (result && wasRunning) celebrate(result);
    wasRunning = !part("stage").hidden;
  };
}

/** @param {Result} result */
function celebrate({ winners }) {
  for (const id of ["rematch", "other-rules"]) rest(part(id), APPLAUSE_MS);
  part("winners").focus({ preventScroll: true });
  scrollTo(0, 0);
  if (!winners) return;
  play("win");
  shower();
}

/** @param {Result} result */
function drawWinners(result) {
  const { winners } = result;
  drawList(part("winner-portraits"), "p", winners ? namedOn(winners).named : [], (row) =>
    avatar(row),
  );
  drawOnce(part("winners"), winners, () => {
    if (!winners) return t("Game over");
    const names = namesOn(winners);
    return winners.count > 1
      ? say("{names} share the win!", { names })
      : // Translators: One name.
        say("{names} wins!", { names });
  });
  const wordy = String(part("winners").textContent).length > LONG_HEADLINE;
  part("result").classList.toggle("wordy", wordy);
  drawWords(part("winning-total"), winningTotal(result));
  drawWords(part("how-decided"), explanation(result));
}

/** @param {Result} result */
function drawPodium({ podium, winners }) {
  const steps = podium.filter((step) => winners && step.place > winners.place);
  drawOnce(part("podium"), steps, () =>
    steps.map((step) =>
      element(
        "li",
        {},
        element("span", { class: "quiet" }, ordinal(step.place)),
        step.count > 1 ? element("span", {}, namesOn(step)) : nameplate(step.players[0]),
        element("b", {}, number(step.total)),
      ),
    ),
  );
}

/** "Ana, Ben, Cleo and 3 others". @param {Step} step */
function namesOn(step) {
  const { named, others } = namedOn(step);
  const names = named.map((player) => player.name);
  return sayList(others ? [...names, new Text(others)] : names);
}

/** @param {Session} session */
function ownRow({ table, seats, isHost, localPlayers }) {
  const [row, another] = isHost ? localPlayers : seats.map((seat) => table.rows.get(seat));
  return another ? undefined : row;
}

/** @param {Award | undefined} award */
function drawAward(award) {
  if (!award) return [];
  const { title, feat } = awardWords(award);
  return [element("b", {}, title), feat];
}

/** @param {Session} session */
function ownResult(session) {
  const { table } = session;
  const row = ownRow(session);
  if (!row) return "";
  const { count } = table.standings;
  const place = table.placeOf(row);
  if (!place && row.removed) return t("The host has removed you, and can let you back in.");
  if (row.won) return count > 1 ? t("That’s you!") : "";
  if (!place || row.scores.every((points) => points === null))
    return t("This game ended before your first throw. You have a seat in the rematch.");
  // Translators: {place} is an ordinal, such as 2nd; {count} is the number of players.
  const came = t("You came {place} of {count}.", { place: ordinal(place), count });
  if (row.total) return came;
  return sentences([came, t("No points this time. That happens to the best of us: try again!")]);
}
