// Who won and how, over the steps of the podium. Those who are level share a step.

import { explanation, namedOn, winningTotal } from "../../core/wording/results.js";
import { ordinal, t, tn } from "../../core/words.js";
import { element } from "../../ui/dom.js";
import { put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { say } from "../../ui/say.js";
import { currentPage } from "../paging.js";
import { box, plate, write } from "../parts.js";

/** @import { Table } from "../../core/table.js" */
/** @import { Player, Result, Step } from "../../core/types.js" */

const WINNERS_A_PAGE = 6;
const PLACES = 3;

/** @param {Table} table */
export function showPodium(table) {
  const result = /** @type {Result} */ (table.result);
  write("#outcome", result.winners ? headline(result.winners) : t("Game over"));
  const struck = t("This game is struck out, and does not count for the evening.");
  write("#decided", table.evening.struck ? struck : explanation(result) || winningTotal(result));
  const winners = table.entrants().filter(({ won }) => won);
  put(find("#steps"), ...result.podium.map((each) => step(each, winners)));
}

/** @param {Step} winners */
function headline({ count, players }) {
  if (count === 1) return say("{name} wins!", { name: players[0].name });
  // Translators: So many players, and never just one.
  return tn("{count} share the win!", "{count} share the win!", count);
}

/**
 * @param {Step} step
 * @param {Player[]} winners
 * @param {string} [total] Its total in words.
 * @returns {HTMLElement}
 */
export function step(step, winners, total = tn("{count} point", "{count} points", step.total)) {
  const { place, count } = step;
  // A shared step is as wide as the places that it takes up, each of which has room for a portrait.
  const spots = Math.min(count, PLACES + 1 - place);
  return element(
    "li",
    { "data-place": place, "data-spots": spots, class: count === spots && "portraits" },
    element("div", { class: "standing" }, ...standing(step, winners)),
    element("div", { class: "block" }, box("place", ordinal(place)), box("total", total)),
  );
}

/**
 * However many share the win, each comes round.
 * @param {Step} step
 * @param {Player[]} winners
 */
function standing(step, winners) {
  const { named, others } = namedOn(step);
  if (!others) return named.map(plate);
  if (step.place > 1) return [...named.map(plate), box("more", others)];
  return currentPage(winners, WINNERS_A_PAGE).map(plate);
}
