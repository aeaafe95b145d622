// The table's titles, a few at a time.

import { awardWords } from "../../core/wording/awards.js";
import { tn } from "../../core/words.js";
import { element } from "../../ui/dom.js";
import { avatar, tint } from "../../ui/players/seats.js";
import { sayList } from "../../ui/say.js";
import { box, part, put } from "../parts.js";

/** @import { Table } from "../../core/table.js" */
/** @import { Player, Title } from "../../core/types.js" */

const TITLES = 6;

/**
 * @param {Table} table
 * @param {number} visits
 */
export function showAwards(table, visits) {
  const titles = table.show.finale ? table.show.finale.titles : [];
  // The list goes round, so that the panel is always full.
  const first = titles.length > TITLES ? (visits * TITLES) % titles.length : 0;
  const shown = titles.slice(first).concat(titles.slice(0, first)).slice(0, TITLES);
  put(part("titles"), ...shown.map((each) => card(table, each)));
  return titles.length > 0;
}

/**
 * @param {Table} table
 * @param {Title} title
 */
function card(table, { award, seats, count }) {
  const { title, feat } = awardWords(award);
  const players = seats.map((seat) => /** @type {Player} */ (table.rows.get(seat)));
  const more = count - seats.length;
  const others = more ? [element("span", {}, tn("{count} other", "{count} others", more))] : [];
  const item = element(
    "li",
    {},
    element("span", { class: "pictures" }, ...players.map(avatar)),
    box("title", title),
    box("holders", sayList([...players.map(({ name }) => name), ...others])),
    box("feat", feat),
  );
  return tint(item, players[0]);
}
