// Your own points, place and chance of winning.

import { number, ordinal, percent } from "../../core/words.js";
import { element } from "../../ui/dom.js";
import { drawList } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { nameplate } from "../../ui/players.js";
import { say, sayCount } from "../../ui/say.js";

/** @import { Player } from "../../core/types.js" */
/** @import { Page, View } from "../types.js" */

/** @type {View} */
export function standingView(page) {
  return (table) => {
    const { count } = table.standings;
    const items = ofInterest(page).map((row) => {
      const { seat } = row;
      const [place, chance] = [table.placeOf(row), table.chanceOf(seat)];
      return { seat, row, count, place, chance, orTie: table.now.playoff_may_follow };
    });
    find("#standing").classList.toggle("many", items.length > 2);
    drawList(find("#standing"), "li", items, line);
  };
}

/** A device that is passed round shows whoever has the dice. @param {Page} page */
function ofInterest({ session: { table, isPersonal, localPlayers }, hand, reveal }) {
  if (isPersonal) return localPlayers;
  if (table.real_dice || !table.turns.size) return [];
  const shown = reveal.moment ?? hand.turn ?? table.now.thrower ?? table.standings.leaders[0];
  const row = table.rows.get(shown?.seat);
  return row ? [row] : [];
}

/**
 * @param {{row: Player, count: number, place: number | null, chance: number | null,
 *   orTie: boolean}} standing
 */
function line({ row, count, place, chance, orTie }) {
  const figure = (/** @type {string} */ text) => element("b", {}, text);
  const total = figure(number(row.total));
  const parts = [sayCount("{total} point", "{total} points", row.total, { total })];
  if (count > 1 && place)
    // Translators: {place} is an ordinal, such as 2nd; {count} is the number of players.
    parts.push(say("{place} of {count}", { place: figure(ordinal(place)), count }));
  if (count > 1 && chance) {
    const values = { chance: figure(percent(chance)) };
    // Translators: {chance} is a percentage.
    parts.push(orTie ? say("{chance} to win or tie", values) : say("{chance} to win", values));
  }
  const figures = parts.map((each) => element("span", {}, each));
  return [nameplate(row), element("span", { class: "figures" }, ...figures)];
}
