// The felt: the round and its target, the dice that lie there, and what they came to.

import { worth } from "../../core/wording/rules.js";
import { number, t } from "../../core/words.js";
import { showDice } from "../../ui/dice/dice.js";
import { element, prefersStillness } from "../../ui/dom.js";
import { say } from "../../ui/say.js";
import { drawOnce, drawWords } from "../drawing.js";
import { part } from "../elements.js";
import { footnote, headline, remark } from "./verdict.js";

/** @import { Table } from "../../core/table.js" */
/** @import { Shown } from "./reveal.js" */

// A longer game shows the rounds on either side of this one.
const TRACK_LENGTH = 12;

/** @type {import("../types.js").View} */
export function stageView({ session, hand, reveal }) {
  /** Whether the play is still what is happening, and nobody else has been handed the dice. */
  function isCurrent(/** @type {Shown} */ play, /** @type {number} */ round) {
    if (hand.hasDice || play === reveal.moment) return true;
    const { thrower } = session.table.now;
    return !hand.turn && play.round === round && (!thrower || thrower.seat === play.seat);
  }

  return (table) => {
    const { turn } = hand;
    const arrives = part("stage").hidden;
    const round = reveal.moment?.round ?? turn?.round ?? table.round;
    part("stage").hidden = round === null;
    if (round === null) return;
    if (arrives) takeTheEye();
    const local = session.localPlayers;
    part("stage").classList.toggle("rerolls", table.rules.rerolls);
    drawTarget(table, round);
    drawTrack(table, round, local.length === 1 ? local[0].scores : []);
    const last = turn?.dice.length ? reveal.throwBefore(turn) : reveal.play;
    const current = last && isCurrent(last, round) ? last : null;
    const { dice } = table.roundRules(round);
    part("landing").style.setProperty("--dice", String(dice));
    const unthrown = Array.from({ length: dice }, (_, index) => hand.entered[index] ?? 0);
    showDice(part("tray"), current?.dice ?? unthrown, current?.hit ? current.pair : []);
    drawVerdict(table, round, last, current !== null);
  };
}

function takeTheEye() {
  if (document.activeElement?.closest("#join, dialog")) return;
  part("stage").focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @param {Table} table @param {number} round */
function drawTarget(table, round) {
  const count = table.rules.rounds.length;
  const target = number(table.roundRules(round).target);
  const points = worth(table, round);
  drawOnce(part("round"), [round, count, points], () => [
    round > count
      ? element("b", { class: "playoff" }, t("Playoff"))
      : say("Round {round} of {count}", { round: element("b", {}, round), count }),
    ...(points ? [" ", element("span", { class: "worth" }, points)] : []),
  ]);
  drawWords(part("target-word"), targetWord(table));
  if (part("target").textContent === target) return;
  part("target").textContent = target;
  if (prefersStillness()) return;
  part("target").animate({ transform: ["scale(0.3)", "scale(1.2)", "none"] }, 350);
}

/** @param {Table} table */
export function targetWord({ rules }) {
  // Translators: what the game Point! calls the sum that two dice must make.
  return rules.vocabulary === "point" ? t("Point") : t("Target");
}

/** @param {Table} table @param {number} round @param {(number | null)[]} scores */
function drawTrack({ rules }, round, scores) {
  const first = Math.max(0, Math.min(round - TRACK_LENGTH / 2, rules.rounds.length - TRACK_LENGTH));
  drawOnce(part("track"), [round, scores, rules.rounds], () =>
    rules.rounds.slice(first, first + TRACK_LENGTH).map(({ target }, step) => {
      const index = first + step;
      const state = scores[index] ? "won" : index + 1 < round ? "past" : "";
      return element("li", { class: index + 1 === round ? `now ${state}` : state }, target);
    }),
  );
}

/**
 * Once the table has moved on, the last play shrinks to a footnote.
 * @param {Table} table @param {number} round @param {Shown | null} play @param {boolean} current
 */
function drawVerdict(table, round, play, current) {
  const { target, dice } = table.roundRules(round);
  drawOnce(part("sum"), [target, dice, current && play], () => {
    if (play && current) return headline(table, play);
    const task =
      dice > 1
        ? t("Two dice must add up to {target}", { target })
        : t("One die must show {target}", { target });
    return element("small", {}, task);
  });
  drawOnce(part("remark"), [play, current], () => {
    if (!play) return [];
    return current ? remark(table, play) : footnote(table, play);
  });
}
