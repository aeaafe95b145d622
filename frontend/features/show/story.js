// The story of the game: a line for each of a few players' chances of winning, round by round.

import { number, percent } from "../../core/words.js";
import { plate } from "../../tv/parts.js";
import { element } from "../../ui/dom.js";
import { put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { avatar, COLOURS, lookOf, tint } from "../../ui/players.js";

/** @import { Table } from "../../core/table.js" */
/** @import { Player } from "../../core/types.js" */

const SVG = "http://www.w3.org/2000/svg";
// The chart's shape in tv.css.
const WIDTH = 300;
const HEIGHT = 200;
const LABELS = 12;
const LINE_GAP = 3.5;
const PICTURE_GAP = 0.095;

/** @param {Table} table */
export function showStory(table) {
  const story = table.show.finale ? table.show.finale.story : [];
  const players = toldApart(story.map(({ seat }) => /** @type {Player} */ (table.rows.get(seat))));
  const lines = story.map(({ chances }, index) => ({ player: players[index], chances }));
  if (!lines.length || table.lesson.hides_chances) return false;
  const rounds = lines[0].chances.length - 1;
  const chart = document.createElementNS(SVG, "svg");
  chart.setAttribute("viewBox", `0 0 ${WIDTH} ${HEIGHT}`);
  // The winner is drawn last, and so on top.
  const backwards = lines.slice().reverse();
  const pictures = backwards.map(({ player, chances }, index) => {
    // Those who were level would hide each other, so each steps aside for those on top of them.
    const onTop = backwards.slice(index + 1).map((each) => each.chances);
    const twins = onTop.filter((other) => String(other) === String(chances)).length;
    chart.append(tint(path(chances, twins * LINE_GAP), player));
    const [across, up] = peakOf(chances);
    const beside = onTop.filter((other) => String(peakOf(other)) === String([across, up])).length;
    const aside = beside * (across < 0.5 ? PICTURE_GAP : -PICTURE_GAP);
    return at("peak", across + aside, up, avatar(player));
  });
  const every = Math.ceil(rounds / LABELS);
  const labels = Array.from({ length: rounds }, (_, index) => index + 1)
    .filter((round) => (rounds - round) % every === 0)
    .map((round) => at("round", round / rounds, 0, number(round)));
  const levels = [0.5, 1].map((chance) => at("level", 0, chance, percent(chance)));
  put(find("#chart"), chart, ...levels, ...labels, ...pictures);
  put(find("#legend"), ...lines.map(({ player }) => element("li", {}, plate(player))));
  return true;
}

/**
 * Whoever has the colour of somebody before them gets a free one, for this chart.
 * @param {Player[]} players
 * @returns {Player[]}
 */
function toldApart(players) {
  const own = players.map((player) => lookOf(player).colour);
  const free = Array.from({ length: COLOURS }, (_, colour) => colour).filter(
    (colour) => !own.includes(colour),
  );
  return players.map((player, index) => {
    if (own.indexOf(own[index]) === index) return player;
    return { ...player, emblem: { ...lookOf(player), colour: free[2 * index] } };
  });
}

/**
 * Where a line is highest, as shares of the chart's width and height.
 * @param {(number | null)[]} chances
 */
function peakOf(chances) {
  const peak = Math.max(...chances.map(Number));
  return [chances.indexOf(peak) / (chances.length - 1), peak];
}

/**
 * @param {(number | null)[]} chances
 * @param {number} raised
 */
function path(chances, raised) {
  const line = document.createElementNS(SVG, "path");
  const step = WIDTH / (chances.length - 1);
  const points = chances
    .map((chance, round) =>
      chance === null ? "" : `${step * round - raised} ${HEIGHT * (1 - chance) - raised}`,
    )
    .filter(Boolean);
  line.setAttribute("d", `M${points.join("L")}`);
  line.setAttribute("pathLength", "1");
  return line;
}

/**
 * Something pinned to the chart, at shares of its width and height.
 * @param {string} name
 * @param {number} across
 * @param {number} up
 * @param {Node | string} content
 */
function at(name, across, up, content) {
  const pin = element("span", { class: name }, content);
  pin.style.left = `${100 * across}%`;
  pin.style.bottom = `${100 * up}%`;
  return pin;
}
