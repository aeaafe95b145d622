// The rules in the page's language. The server makes a title and a description from the rounds.

import { call } from "../api.js";
import { t, tn } from "../words.js";

/** @import { Table } from "../table.js" */

/** @typedef {{target: number, dice: number, rerolls: number[], points: number}} Round */
/** @typedef {{title: string, description: string}} RuleWords */

/** @type {Map<string, Promise<RuleWords>>} */
const known = new Map();

/**
 * With no answer the title is the bare name, and the next call asks again.
 * @param {string} name
 * @param {Round[]} [rounds] without them, only a spelling has a description
 * @returns {Promise<RuleWords>}
 */
export function describeRules(name, rounds = []) {
  const written = rounds.map(({ target, dice, rerolls, points }) => {
    return { target, dice, rerolls, points };
  });
  const body = { name, rounds: written };
  const key = JSON.stringify(body);
  const words =
    known.get(key) ||
    call("pages/rules", { body }).catch(() => {
      known.delete(key);
      return { title: name, description: "" };
    });
  known.set(key, words);
  return words;
}

/**
 * What a hit is worth, where the target does not say. A playoff is for no points.
 * @param {Table} table
 * @param {number} round
 */
export function worth({ rules }, round) {
  if (round > rules.rounds.length) return "";
  const { target, points } = rules.rounds[round - 1];
  return points === target ? "" : tn("{count} point", "{count} points", points);
}

/** @param {Table} table */
export function targetWord({ rules }) {
  // Translators: what the game Point! calls the sum that two dice must make.
  return rules.vocabulary === "point" ? t("Point") : t("Target");
}

/**
 * Whose turn it is and what they need, for the ear.
 * @param {Table} table @param {string} whose @param {number} target
 */
export function withTarget({ rules }, whose, target) {
  return rules.vocabulary === "point"
    ? // Translators: {whose} is a sentence such as “Your turn, Ana!”.
      t("{whose} (point {target})", { whose, target })
    : t("{whose} (target {target})", { whose, target });
}

/** "Throw 2 of 3". @param {Table} table @param {number} number @param {number} count */
export function throwCount({ rules }, number, count) {
  if (rules.vocabulary === "point") return t("Pass {number} of {count}", { number, count });
  return t("Throw {number} of {count}", { number, count });
}
