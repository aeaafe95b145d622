// A player's colour and picture, the same on every screen. Until they choose, the seat decides:
// 31 seats differ by their pictures alone, and with the twelve colours 372 do.

import { namedOn } from "../core/wording/results.js";
import { PICTURES } from "../features/looks/pictures.js";
import { element } from "./dom.js";
import { isolated, sayList } from "./say.js";

/** @import { Look, Step } from "../core/types.js" */

/**
 * A player, or the number of a seat that nobody has yet.
 * @typedef {number | {seat: number, emblem?: Look}} Somebody
 */

export const COLOURS = 12;
/** From this many seats on, taking turns makes a round last more than a minute. */
const CROWD = 13;
const CROWD_WITH_REROLLS = 9;

/**
 * Whether so many would wait too long if they took turns.
 * @param {number} players
 * @param {boolean} rerolls
 */
export const isCrowd = (players, rerolls) => players >= (rerolls ? CROWD_WITH_REROLLS : CROWD);

const SVG = "http://www.w3.org/2000/svg";
const IN_ORDER = /** @type {Look["picture"][]} */ (Object.keys(PICTURES));

/** @param {Somebody} somebody */
export function lookOf(somebody) {
  /** @type {Exclude<Somebody, number>} */
  const { seat, emblem } = typeof somebody === "number" ? { seat: somebody } : somebody;
  return (
    emblem || { picture: IN_ORDER[(seat - 1) % IN_ORDER.length], colour: (seat - 1) % COLOURS }
  );
}

/**
 * Gives an element, and all within it, the player's colour as `var(--seat)`.
 * @template {Element} T
 * @param {T} target
 * @param {Somebody} somebody
 */
export function tint(target, somebody) {
  target.setAttribute("data-colour", String(lookOf(somebody).colour));
  return target;
}

/** @param {Somebody} somebody */
export function avatar(somebody) {
  const svg = document.createElementNS(SVG, "svg");
  const path = document.createElementNS(SVG, "path");
  svg.setAttribute("class", "avatar");
  svg.setAttribute("aria-hidden", "true");
  svg.setAttribute("viewBox", "-5 -5 34 34");
  path.setAttribute("d", PICTURES[lookOf(somebody).picture]);
  svg.append(path);
  return tint(svg, somebody);
}

/**
 * A player's picture and name.
 * @param {Exclude<Somebody, number> & {name: string}} player
 * @returns {HTMLElement}
 */
export function nameplate(player) {
  return element("span", { class: "player" }, avatar(player), isolated(player.name));
}

/** "Ana, Ben, Cleo and 3 others". @param {Pick<Step, "players" | "count">} group */
export function someNames(group) {
  const { named, others } = namedOn(group);
  const names = named.map(({ name }) => name);
  return sayList(others ? [...names, new Text(others)] : names);
}
