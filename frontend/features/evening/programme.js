// The ready-made evening, as the phones and the TV both show it: its games, and which is next.

import { describeRules } from "../../core/wording/rules.js";
import { t } from "../../core/words.js";
import { element } from "../../ui/dom.js";
import { put } from "../../ui/drawing.js";

/** @import { ProgrammeView } from "../../core/types.js" */

/** @param {ProgrammeView} programme */
export const isPlayedOut = ({ games, done }) => done === games.length;

/** @param {number} index From 0. @param {ProgrammeView} programme */
function stageName(index, { games }) {
  if (index === games.length - 1) return t("The finale");
  return t("Game {number} of {count}", { number: index + 1, count: games.length });
}

/** Which of the table's games is on show. @param {import("../../core/table.js").Table} table */
export function gameLabel({ game, rules, evening: { programme } }) {
  if (!programme) return t("Game {number}", { number: game });
  return stageName(programme.games.indexOf(rules.name), programme);
}

/** @param {ProgrammeView} programme */
export function whatComesNext(programme) {
  if (isPlayedOut(programme)) return t("Who is the champion?");
  // Translators: {game} is “Game 2 of 3” or “The finale”.
  return t("Coming up: {game}", { game: stageName(programme.done, programme) });
}

/** The words of the host's one button between games. @param {ProgrammeView} programme */
export function nextStep(programme) {
  if (isPlayedOut(programme)) return t("Crown the champion");
  return programme.done === programme.games.length - 1 ? t("Start the finale") : t("Next game");
}

/**
 * Fills a list with the games. The next one comes with its rules, if it is to be `explained`.
 * @param {HTMLElement} list
 * @param {ProgrammeView} programme
 * @param {boolean} explained
 */
export async function listGames(list, { games, done }, explained) {
  const words = await Promise.all(games.map((spelling) => describeRules(spelling)));
  const lines = words.map(({ title, description }, index) =>
    element(
      "li",
      { class: index < done && "done", "aria-current": index === done && "step" },
      element("b", {}, title),
      element("span", {}, explained && index === done ? description : ""),
    ),
  );
  put(list, lines);
}
