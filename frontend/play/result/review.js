// After the game: how lucky each total was, and what leaving the coach's way cost.

import { number, percent, t, tn } from "../../core/words.js";
import { element } from "../../ui/dom.js";
import { drawList } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { nameplate, tint } from "../../ui/players.js";
import { say } from "../../ui/say.js";
import { smallDice } from "../stage/verdict.js";

/** @import { Table } from "../../core/table.js" */
/** @import { Player } from "../../core/types.js" */

/** @typedef {{below: number, level: number}} Luck The shares of games that end lower, and level. */

/**
 * A choice of dice that was not the coach's.
 * @typedef {{round: number, target: number, dice: number[], chosen: number[], best: number[],
 *   chance: number, best_chance: number, cost: number}} Difference
 */

/**
 * @typedef {{game: number, luck: Record<number, Luck>, differences: Record<number, Difference[]>}} Review
 */

// As many as the server answers for at once.
const MOST_SEATS = 20;
// The phones must not all ask in the instant when the game ends.
const SPREAD_MS_A_PLAYER = 3;

/** @type {import("../types.js").View} */
export function reviewView({ session, redraw }) {
  let askedAbout = "";
  /** @type {Review | null} */
  let latest = null;

  /** @param {Table} table @param {Player[]} rows */
  async function load(table, rows) {
    const { game, standings } = table;
    const outcome = outcomeOf(table, rows);
    askedAbout = outcome;
    const spreadMs = table.isWhole ? 0 : SPREAD_MS_A_PLAYER * standings.count;
    await new Promise((resolve) => setTimeout(resolve, Math.random() * spreadMs));
    const query = rows.map((row) => `seat=${row.seat}`).join("&");
    const answer = await session.ask("pages", `/review?${query}`).catch(() => null);
    if (askedAbout !== outcome) return;
    latest = answer && { ...answer, game };
    redraw();
  }

  return (table) => {
    const played = !find("#result").hidden && table.result?.winners && !table.lesson.hides_chances;
    const best = played ? table.ranking().slice(0, MOST_SEATS) : [];
    const rows = best.map(({ row }) => row);
    if (rows.length && askedAbout !== outcomeOf(table, rows)) load(table, rows);
    const review = latest;
    const known = review?.game === table.game ? rows.filter((row) => row.seat in review.luck) : [];
    find("#review").hidden = !known.length;
    if (!review) return;
    const lines = known.map((row) => ({ ...row, ...review.luck[row.seat] }));
    drawList(find("#luck"), "li", lines, luckLine);

    // With real dice entered as hit or miss, no choice is known, so silence proves nothing.
    const choosers = known
      .filter((row) => table.rules.rerolls && session.playsHere(row))
      .map((row) => ({ ...row, differences: review.differences[row.seat] }))
      .filter(({ differences }) => differences.length || !table.real_dice);
    drawList(find("#choices"), "div", choosers, (row) =>
      choices(table, row, choosers.length === 1),
    );
  };
}

/** What a review depends on. @param {Table} table @param {Player[]} rows */
const outcomeOf = ({ game }, rows) =>
  JSON.stringify([game, rows.map((row) => [row.seat, row.scores])]);

/** @param {Player & Luck} row */
function luckLine(row) {
  const { total, below, level } = row;
  const bar = tint(element("span", { class: "bar-of-luck" }), row);
  bar.style.setProperty("--share", `${below * 100}%`);
  const verdict = below
    ? // Translators: {total} is the player's points; {share} is a percentage.
      t("{total} beats {share} of games", { total, share: percent(below) })
    : t("{share} of games end on {total}", { total, share: percent(level) });
  return [nameplate(row), element("span", { class: "small" }, verdict), bar];
}

/** @param {Table} table @param {Player & {differences: Difference[]}} row @param {boolean} open */
function choices(table, { name, differences }, open) {
  const title = element("h3", {}, say("{name} and the coach", { name }));
  if (!differences.length)
    return [title, element("p", {}, t("No choice was worse than the coach’s."))];
  const cost = differences.reduce((sum, each) => sum + each.cost, 0);
  const summary = tn(
    "{count} choice differed from the coach’s. Points lost on average: {cost}",
    "{count} choices differed from the coach’s. Points lost on average: {cost}",
    differences.length,
    { cost: number(cost, 2) },
  );
  const items = differences.map((each) => difference(table, each));
  const list = element("ol", { class: "choices" }, ...items);
  return [title, element("details", { open }, element("summary", {}, summary), list)];
}

/** @param {Table} table @param {Difference} difference */
function difference(table, { round, target, dice, chosen, best, chance, best_chance, cost }) {
  const faces = (/** @type {number[]} */ picked) => smallDice(picked.map((at) => dice[at - 1]));
  const at = { round, target, dice: smallDice(dice) };
  const heading =
    table.rules.vocabulary === "point"
      ? say("Round {round}, point {target}: {dice}", at)
      : say("Round {round}, target {target}: {dice}", at);
  const lines = [
    element("b", {}, heading),
    chosen.length
      ? say("Threw {dice} again: {chance}", { dice: faces(chosen), chance: percent(chance) })
      : // Translators: The player gave up the throws that were left.
        t("Stood: {chance}", { chance: percent(chance) }),
    say("The coach throws {dice}: {chance}", { dice: faces(best), chance: percent(best_chance) }),
    t("Points lost on average: {cost}", { cost: number(cost, 2) }),
  ];
  return element("li", {}, ...lines.map((line) => element("span", {}, line)));
}
