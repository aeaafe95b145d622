// Which round's guesses a screen shows: those that are being decided, or those that just were.

/** @import { Table } from "../../core/table.js" */
/** @import { GuessesView, RoundQuestion } from "../../core/types.js" */

/** @typedef {RoundQuestion & {hits: number, isOver: boolean}} OnShow */

// Where everybody throws at once, the next round begins before anybody could have read the result.
const RESULT_MS = 4000;

/**
 * Gives the function that picks it. A result is kept for a moment, and then until the next round's
 * first throw.
 * @param {() => void} redraw
 */
export function pickingOnShow(redraw) {
  /** The result that was last seen. It is null until the first, which is no news. @type {string | null} */
  let seen = null;
  let timer = 0;

  function letGo() {
    timer = 0;
    redraw();
  }

  /** @type {(guesses: GuessesView, now: Table["now"]) => OnShow | null} */
  return ({ closed, hits, revealed, outcome }, now) => {
    const result = revealed ? `${revealed.round} ${outcome}` : "";
    if (seen !== null && result !== seen) {
      clearTimeout(timer);
      timer = setTimeout(letGo, RESULT_MS);
    }
    seen = result;
    const isLatest = !closed && !now.played && now.status === "playing";
    if (revealed && (timer || isLatest)) return { ...revealed, hits: outcome, isOver: true };
    return closed && { ...closed, hits, isOver: false };
  };
}
