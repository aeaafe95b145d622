// Your own points, place and chance of winning, and how long it is until your turn.

import { number, ordinal, percent, tn } from "../../core/words.js";
import { element } from "../../ui/dom.js";
import { drawList, put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { nameplate } from "../../ui/players.js";
import { say, sayCount } from "../../ui/say.js";

/** @import { Table } from "../../core/table.js" */
/** @import { Player } from "../../core/types.js" */
/** @import { Page, View } from "../types.js" */

/** @type {View} */
export function standingView(page) {
  return (table) => {
    const { count, leaders } = table.standings;
    const anyScore = leaders.some((leader) => leader.total > 0);
    const items = ofInterest(page).map((row) => {
      const { seat } = row;
      const [place, chance] = [anyScore ? table.placeOf(row) : null, table.chanceOf(seat)];
      return { seat, row, count, place, chance, orTie: table.now.playoff_may_follow };
    });
    find("#standing").classList.toggle("many", items.length > 2);
    drawList(find("#standing"), "li", items, line);
    drawWait(page);
  };
}

/** The line keeps its room during the phone's own turn, so that Throw holds still. @param {Page} page */
function drawWait({ session: { table, isPersonal, localPlayers }, hand }) {
  const waits = localPlayers.map((row) => turnsBefore(table, row)).filter((turns) => turns > 0);
  const turns = hand.turn || !waits.length ? 0 : Math.min(...waits);
  find("#turns-before").hidden = !isPersonal || table.guests.turn_order.length < 2;
  // Translators: On a waiting phone. Other players have so many turns before this player has one.
  const words = tn("{count} turn before yours", "{count} turns before yours", turns);
  put(find("#turns-before"), turns ? words : "");
}

/**
 * It counts the turn that is under way, and is 0 if no further turn is sure to come.
 * @param {Table} table
 * @param {Player} row
 */
function turnsBefore({ guests: { turn_order }, now, order, rules }, { seat, scores }) {
  const own = turn_order.indexOf(seat);
  if (own < 0 || !now.thrower || !now.round) return 0;
  const ahead = own - turn_order.indexOf(now.thrower.seat);
  if (order === "straight" || now.playoff_round) return Math.max(ahead, 0);
  if (scores[now.round - 1] !== null)
    return now.round < rules.rounds.length ? now.waiting + own : 0;
  // Whoever has come back after the dice went past them throws at the end of the round.
  return ahead < 0 ? now.waiting - 1 : ahead;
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
