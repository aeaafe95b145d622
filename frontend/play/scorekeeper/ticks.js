// The ticks of rounds that have not been entered yet. They are a draft, which a reload keeps.

import { keep, recall } from "../../browser/storage.js";

/** @import { Table } from "../../core/table.js" */

/** @typedef {{game: number, rounds: Record<number, number[]>}} Draft */

/** @param {Table} table @returns {Draft["rounds"]} */
function roundsOf({ code, game }) {
  /** @type {Draft | null} */
  const draft = recall(`ticks:${code}`);
  return draft?.game === game ? draft.rounds : {};
}

/** @param {Table} table @param {number} round */
export const ticksOf = (table, round) => new Set(roundsOf(table)[round]);

/** @param {Table} table @param {number} round @param {Iterable<number>} seats */
export function setTicks(table, round, seats) {
  const rounds = Object.entries({ ...roundsOf(table), [round]: [...seats] });
  const ticked = rounds.filter(([, each]) => each.length);
  const draft = { game: table.game, rounds: Object.fromEntries(ticked) };
  keep(`ticks:${table.code}`, ticked.length ? draft : null);
}
