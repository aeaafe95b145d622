// The pieces from which the TV's scenes are drawn.

import { number, t } from "../core/words.js";
import { element, fill, prefersStillness } from "../ui/dom.js";
import { fitting } from "../ui/fit.js";
import { avatar, tint } from "../ui/players/seats.js";
import { teamTag } from "../ui/players/teams.js";
import { isolated } from "../ui/say.js";

/** @import { Badge, Named } from "../core/types.js" */

const SLIDE_MS = 650;

/** What each element was last given. @type {WeakMap<Element, Node>} */
const given = new WeakMap();

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Fills an element only when its contents change, so that entrances play once and screen readers
 * hear nothing twice.
 * @param {Element} parent
 * @param {...(Node | string)} children
 */
export function put(parent, ...children) {
  const draft = element("div", {}, ...children);
  if (draft.isEqualNode(given.get(parent) || null)) return;
  given.set(parent, draft.cloneNode(true));
  fill(parent, ...draft.childNodes);
}

/**
 * Fills the box of class "fit" that has this id.
 * @param {string} id
 * @param {...(Node | string)} words
 */
export const write = (id, ...words) => put(part(id), fitting(...words));

/**
 * A new box whose words shrink to fit.
 * @param {string} name its class
 * @param {...(Node | string)} words
 * @returns {HTMLElement}
 */
export const box = (name, ...words) => element("span", { class: `fit ${name}` }, fitting(...words));

/**
 * A picture and a whole name, with their team, and whether they are a bot or away.
 * @param {Named & {away?: boolean, team?: Badge}} player
 * @returns {HTMLElement}
 */
export function plate(player) {
  const tags = [player.bot && t("bot"), player.away && t("away")].filter(Boolean);
  const name = box(
    "name",
    isolated(player.name),
    ...(player.team ? [" ", teamTag(player.team)] : []),
    ...tags.map((tag) => element("small", {}, ` ${tag}`)),
  );
  return tint(element("span", { class: "plate" }, avatar(player), name), player);
}

/**
 * A number on a gold counter.
 * @param {number} value
 * @returns {HTMLElement}
 */
export const token = (value) => element("b", { class: "token" }, number(value));

/**
 * Gives a list one item a player, in this order. Those who were in it keep their item, and slide
 * to its new place.
 * @template {{seat: number}} T
 * @param {HTMLElement} list
 * @param {T[]} entries
 * @param {(item: HTMLElement, entry: T) => void} draw
 */
export function arrange(list, entries, draw) {
  const before = /** @type {HTMLElement[]} */ (Array.from(list.children));
  const bySeat = new Map(before.map((item) => [Number(item.dataset.seat), item]));
  /** @type {HTMLElement[]} */
  const items = entries.map(({ seat }) => bySeat.get(seat) || element("li", { "data-seat": seat }));
  entries.forEach((entry, index) => {
    draw(items[index], entry);
  });
  if (before.every((item, index) => item === items[index])) {
    list.append(...items.slice(before.length));
    return;
  }
  const places = new Map(before.map((item) => [item, [item.offsetLeft, item.offsetTop]]));
  fill(list, ...items);
  if (prefersStillness()) return;
  for (const item of items) {
    const [x, y] = places.get(item) || [item.offsetLeft, item.offsetTop];
    const [right, down] = [x - item.offsetLeft, y - item.offsetTop];
    if (!right && !down) continue;
    const frames = [{ transform: `translate(${right}px, ${down}px)` }, { transform: "none" }];
    item.animate(frames, { duration: SLIDE_MS, easing: "cubic-bezier(0.5, 0, 0.2, 1)" });
  }
}
