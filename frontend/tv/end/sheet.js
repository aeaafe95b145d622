// The final scores, a page at a time. Of a long game there is room only for the totals.

import { targetWord } from "../../core/wording/rules.js";
import { number, t } from "../../core/words.js";
import { element } from "../../ui/dom.js";
import { put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { currentPage } from "../paging.js";
import { plate } from "../parts.js";

/** @import { Table } from "../../core/table.js" */

const ROWS = 15;
const ROOMY = 8;
const COLUMNS = 12;
const WIDEST_CELL = 99;

/**
 * @param {Table} table
 * @param {number} visits
 */
export function showSheet(table, visits) {
  const { rounds } = table.rules;
  const fits = rounds.length <= COLUMNS && rounds.every(({ points }) => points <= WIDEST_CELL);
  const columns = fits ? rounds : [];
  const ranking = table.ranking();
  /** @type {(name: string, words: string | Node) => HTMLElement} */
  const heading = (name, words) => element("th", { scope: "col", class: name }, words);
  const unseen = (/** @type {string} */ words) => element("span", { class: "unseen" }, words);
  put(
    find("#sheet-head"),
    heading("place", unseen(t("Place"))),
    heading("who", fits ? targetWord(table) : unseen(t("Player"))),
    ...columns.map(({ target }) => heading("score", number(target))),
    heading("total", unseen(t("Total"))),
  );
  // A crowd's pages turn while the act is on, or its names would take all night.
  const page = currentPage(ranking, ROWS, ranking.length > 2 * ROWS ? undefined : visits);
  const lines = page.map(({ row, place }) =>
    element(
      "tr",
      { class: Boolean(row.won) && "leads" },
      element("td", { class: "place" }, number(place)),
      element("th", { scope: "row", class: "who" }, plate(row)),
      ...columns.map((_, index) => cell(row.scores[index])),
      element("td", { class: "total" }, number(row.total)),
    ),
  );
  put(find("#sheet-rows"), ...lines);
  find("#sheet").classList.toggle(
    "thousands",
    ranking.some(({ row }) => row.total > 999),
  );
  find("#sheet").classList.toggle("roomy", ranking.length <= ROOMY);
  return true;
}

/** @param {number | null} points */
function cell(points) {
  const shown = points === null ? "" : element(points ? "b" : "span", {}, number(points));
  return element("td", { class: "score" }, shown);
}
