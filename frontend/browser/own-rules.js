// Rounds of people's own making: those that this browser keeps, and those in a link.

import { siteUrl } from "../core/api.js";
import { t } from "../core/words.js";
import { keep, recall } from "./storage.js";

/** @typedef {{target: number, dice?: number, rerolls?: number[], points?: number}} OwnRound */
/** @typedef {{name?: string, rounds: OwnRound[]}} OwnRules As the API takes them. */

/** What a table calls rules that were given no name. */
export const UNNAMED = "house rules";

/** @returns {OwnRules[]} */
export function keptRules() {
  const kept = recall("own-rules");
  return Array.isArray(kept) ? kept : [];
}

/** @param {string | undefined} name */
export const keptUnder = (name) => keptRules().find((each) => each.name === name);

/**
 * Keeps them in place of any others of their name.
 * @param {OwnRules} rules
 */
export function keepRules(rules) {
  keep("own-rules", [...without(rules.name), rules]);
}

/** @param {string | undefined} name */
export function forgetRules(name) {
  keep("own-rules", without(name));
}

/** @param {OwnRules} rules */
export const nameOf = (rules) => rules.name || t("House rules");

/**
 * The address of a page with these rules.
 * @param {string} page A path on this site, or a whole address.
 * @param {OwnRules} rules
 */
export function linkTo(page, rules) {
  const brief = { name: rules.name, rounds: rules.rounds.map(withoutDefaults) };
  return siteUrl(`${page}?rules=${encodeURIComponent(JSON.stringify(brief))}`);
}

/** @param {string | undefined} name */
function without(name) {
  return keptRules().filter((each) => each.name !== name);
}

/** @param {OwnRound} round */
function withoutDefaults({ target, dice, rerolls, points }) {
  return {
    target,
    dice: dice === 2 ? undefined : dice,
    rerolls: rerolls?.length ? rerolls : undefined,
    points: points === target ? undefined : points,
  };
}
