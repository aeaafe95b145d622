// The pieces from which the TV's scenes are drawn.

import { number, t } from "../core/words.js";
import { teamTag } from "../features/teams/teams.js";
import { element, prefersStillness } from "../ui/dom.js";
import { arrange, put } from "../ui/drawing.js";
import { find } from "../ui/find.js";
import { fitting, refitText } from "../ui/fit.js";
import { avatar, tint } from "../ui/players.js";
import { isolated } from "../ui/say.js";

/** @import { Badge, Named } from "../core/types.js" */

const SLIDE_MS = 650;
const LONGEST_TAG = 12;

/**
 * Fills the box of class "fit" that `selector` finds.
 * @param {string} selector
 * @param {...(Node | string)} words
 */
export const write = (selector, ...words) => put(find(selector), fitting(...words));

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
    ...(player.team ? [" ", teamTag(shortened(player.team))] : []),
    ...tags.map((tag) => element("small", {}, ` ${tag}`)),
  );
  return tint(element("span", { class: "plate" }, avatar(player), name), player);
}

/** A long tag would shrink the player's name along with it. @param {Badge} team */
function shortened(team) {
  const letters = Array.from(team.name);
  if (letters.length <= LONGEST_TAG) return team;
  return { ...team, name: `${letters.slice(0, LONGEST_TAG - 2).join("")}…` };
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
export function slide(list, entries, draw) {
  const before = /** @type {HTMLElement[]} */ (Array.from(list.children));
  const isInOrder = before.every((item, index) => item.dataset.seat === `${entries[index]?.seat}`);
  const moving = isInOrder || prefersStillness() ? [] : before;
  const places = new Map(moving.map((item) => [item, [item.offsetLeft, item.offsetTop]]));
  arrange(list, "li", entries).forEach((item, index) => {
    draw(item, entries[index]);
  });
  for (const [item, [x, y]] of places) {
    if (!item.isConnected) continue;
    const [right, down] = [x - item.offsetLeft, y - item.offsetTop];
    if (!right && !down) continue;
    const frames = [{ transform: `translate(${right}px, ${down}px)` }, { transform: "none" }];
    item.animate(frames, { duration: SLIDE_MS, easing: "cubic-bezier(0.5, 0, 0.2, 1)" });
  }
}

/**
 * Picks one of the layouts that an element's styles have, by `data-room`.
 * @param {HTMLElement} list
 * @param {number | string} room
 */
export function makeRoom(list, room) {
  if (list.dataset.room === String(room)) return;
  list.dataset.room = String(room);
  refitText(list);
}
