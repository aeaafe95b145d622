// How a result reads. The phones and the TV both say it from here, so they say the same.

import { t, tn } from "../words.js";

/** @import { Result, Step } from "../types.js" */

const NAMED = 4;

/**
 * Those on a step of the podium who are named, and the words for the `others`, if there are any.
 * @param {Pick<Step, "players" | "count">} step
 */
export function namedOn({ players, count }) {
  const named = players.slice(0, count > NAMED ? NAMED - 1 : NAMED);
  const more = count - named.length;
  // Translators: Ends a list of names: “Ana, Ben and 3 others”.
  return { named, others: more ? tn("{count} other", "{count} others", more) : "" };
}

/** @param {Result} result */
export function winningTotal({ decided, winners }) {
  if (!winners) return "";
  return decided === "playoff"
    ? tn(
        "with {count} point, after a playoff",
        "with {count} points, after a playoff",
        winners.total,
      )
    : // Translators: A line under “Ana wins!” or “Ana and Ben share the win!”.
      tn("with {count} point", "with {count} points", winners.total);
}

/**
 * Empty for a game that was played to its end.
 * @param {Pick<Result, "decided">} result
 */
export function explanation({ decided }) {
  return {
    points: "",
    playoff: "",
    walkover: t("Everyone else in the tie left before the playoff was decided."),
    correction: t("This tie came about after the end, too late for a playoff."),
    ended: t("The host ended the game early."),
    "playoff-ended": t("The host ended the game before the playoff was decided."),
    unplayed: t("It ended before any throw, so nobody wins."),
  }[decided];
}
