// A player's name with its tags. For those who may act for that player, it is a button.

import { t } from "../../core/words.js";
import { teamTag } from "../../features/teams/teams.js";
import { drawing, element } from "../../ui/dom.js";
import { button } from "../../ui/drawing.js";
import { nameplate } from "../../ui/players.js";

/** @import { Named, Player } from "../../core/types.js" */

/** Each tag's word, and the icon that stands for it if it has one. */
const TAGS = {
  bot: [t("bot")],
  away: [t("away")],
  // Translators: a short tag for a player whose dice the table throws.
  autoplay: [t("auto")],
  playoff: [t("playoff")],
  phone: [t("on a phone"), "icon-phone"],
  leads: [t("leads"), "icon-star"],
  won: [t("won"), "icon-trophy"],
};

/** @typedef {keyof typeof TAGS} Tag */

/**
 * @param {Named & Partial<Player>} row
 * @param {Partial<Record<Tag, unknown>>} more Further tags, and whether each applies.
 * @param {((seat: number) => void) | null} onOpen
 * @returns {HTMLElement}
 */
export function playerLabel(row, more, onOpen) {
  const { seat, bot, away, autoplay, won } = row;
  const tags = Object.entries({ bot, away, autoplay, won, ...more })
    .filter(([, applies]) => applies)
    .map(([name]) => tag(/** @type {Tag} */ (name)));
  if (row.team) tags.unshift(teamTag(row.team));
  if (!onOpen) return element("span", { class: "label" }, nameplate(row), ...tags);
  const attributes = { class: "label", "aria-haspopup": "dialog" };
  return button(`name-${seat}`, () => onOpen(seat), attributes, nameplate(row), ...tags);
}

/** @param {Tag} name */
function tag(name) {
  const [word, icon] = TAGS[name];
  if (!icon) return element("span", { class: "tag" }, word);
  const attributes = { class: `badge ${name}`, role: "img", "aria-label": word, title: word };
  return element("span", attributes, drawing(icon));
}
