// The show's acts in the finale: the story of the game, and the awards, a few at a time.

import "./tv.css";
import { tn } from "../../core/words.js";
import { box } from "../../tv/parts.js";
import { element } from "../../ui/dom.js";
import { put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { avatar, tint } from "../../ui/players.js";
import { sayList } from "../../ui/say.js";
import { awardWords } from "./awards.js";
import { showStory } from "./story.js";

/** @import { Table } from "../../core/table.js" */
/** @import { Player, Title } from "../../core/types.js" */

const TITLES = 6;

export const ACTS = { story: showStory, awards: showAwards };

/**
 * @param {Table} table
 * @param {number} visits
 */
function showAwards(table, visits) {
  const titles = table.show.finale ? table.show.finale.titles : [];
  // The list goes round, so that the panel is always full.
  const first = titles.length > TITLES ? (visits * TITLES) % titles.length : 0;
  const shown = titles.slice(first).concat(titles.slice(0, first)).slice(0, TITLES);
  put(find("#titles"), ...shown.map((each) => card(table, each)));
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
