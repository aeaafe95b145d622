// Guesses on the TV: what the room guessed as the count climbs, who was right, and the best guesser.

import "./tv.css";
import { number, t } from "../../core/words.js";
import { box, plate, write } from "../../tv/parts.js";
import { element } from "../../ui/dom.js";
import { put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { fitText, refitText } from "../../ui/fit.js";
import { avatar, someNames } from "../../ui/players.js";
import { say } from "../../ui/say.js";
import { pickingOnShow } from "./on-show.js";
import { holds, isPassed, rangeLabel, starCount } from "./ranges.js";
import { bestGuesserWords, questionWords } from "./words.js";

/** @import { Table } from "../../core/table.js" */
/** @import { Player, RangeView } from "../../core/types.js" */
/** @import { Shot } from "../../tv/director.js" */
/** @import { OnShow } from "./on-show.js" */

/** So many fit on a card at their full size. */
const LARGE_PICTURES = 8;

export const ACTS = { guessers: showGuessers };

/** @type {Shot} */
let latest;
const pick = pickingOnShow(() => {
  draw(latest);
  fitText(find("#room-guesses"));
});

/** @param {Shot} shot */
export function draw(shot) {
  latest = shot;
  const { table } = shot;
  const { closed, revealed } = table.guesses;
  const onShow = pick(table.guesses, table.now);
  // The stage keeps the room for it between two questions, so that the dice stay where they are.
  find("#stage").classList.toggle("with-guesses", Boolean(closed || revealed));
  find("#room-guesses").hidden = !onShow;
  if (!onShow) return;
  write(
    "#room-question",
    onShow.isOver ? whoWasRight(table, onShow) : questionWords(table, onShow.round),
  );
  const cards = find("#room-ranges").querySelectorAll("li");
  cards.forEach((card, index) => {
    const range = onShow.ranges[index];
    card.hidden = !range;
    if (range) drawCard(card, table, onShow, range);
  });
  if (onShow.isOver !== find("#room-guesses").classList.contains("over")) {
    find("#room-guesses").classList.toggle("over");
    refitText(find("#room-guesses"));
  }
}

/** @param {Table} table @param {OnShow} onShow */
function whoWasRight(table, { ranges, hits }) {
  const right = /** @type {RangeView} */ (ranges.find((range) => holds(range, hits)));
  if (!right.count) return t("Nobody guessed right");
  const names = someNames({ players: players(table, right), count: right.count });
  return say("Guessed right: {names}", { names });
}

/**
 * The count of hits rides on the card of the range that it is in. Guessers for whose pictures there
 * is no room are shown as a number.
 * @param {HTMLElement} card @param {Table} table @param {OnShow} onShow @param {RangeView} range
 */
function drawCard(card, table, { hits, isOver }, range) {
  const [label, crowd, count] = card.children;
  const guessers = range.count || 0;
  const isIn = holds(range, hits);
  const isOut = !isIn && (isOver || isPassed(range, hits));
  card.className = isOut ? "out" : !isIn ? "" : isOver ? "right" : "holds";
  put(label, box("counts", rangeLabel(range)), starCount(range.stars));
  const pictures = players(table, range).map(avatar);
  const many = box("many", ...pictures.slice(0, 1), ` ${number(guessers)}`);
  crowd.classList.toggle("packed", pictures.length > LARGE_PICTURES);
  card.classList.toggle("counted", guessers > pictures.length);
  put(crowd, guessers > (isOver && isOut ? 1 : pictures.length) ? many : pictures);
  put(count, isIn ? element("b", {}, number(hits)) : []);
}

/** @param {Table} table @param {RangeView} range */
const players = (table, { seats = [] }) =>
  seats.map((seat) => /** @type {Player} */ (table.rows.get(seat)));

/** @param {Table} table */
function showGuessers({ guesses: { guessers } }) {
  if (!guessers) return false;
  const { leaders, best } = guessers;
  write("#best-guessers", bestGuesserWords(guessers));
  const lines = leaders.map(({ player, stars }, index) =>
    element("li", { class: index < best && "best" }, plate(player), starCount(stars)),
  );
  put(find("#guesser-places"), lines);
  return true;
}
