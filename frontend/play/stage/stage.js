// The felt: the round and its target, the dice that lie there, and what they came to.

import { targetWord, worth } from "../../core/wording/rules.js";
import { number, t } from "../../core/words.js";
import { showDice } from "../../ui/dice/dice.js";
import { element, prefersStillness } from "../../ui/dom.js";
import { put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { say } from "../../ui/say.js";
import { track } from "../../ui/track.js";
import { footnote, headline, remark } from "./verdict.js";

/** @import { Table } from "../../core/table.js" */
/** @import { Shown } from "./reveal.js" */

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
    const arrives = find("#stage").hidden;
    const round = reveal.moment?.round ?? turn?.round ?? table.round;
    find("#stage").hidden = round === null;
    if (round === null) return;
    if (arrives) takeTheEye();
    const local = session.localPlayers;
    find("#stage").classList.toggle("rerolls", table.rules.rerolls);
    drawTarget(table, round);
    put(find("#track"), track(table, round, local.length === 1 ? local[0].scores : []));
    const last = turn?.dice.length ? reveal.throwBefore(turn) : reveal.play;
    const current = last && isCurrent(last, round) ? last : null;
    const { dice } = table.roundRules(round);
    find("#landing").style.setProperty("--dice", String(dice));
    const unthrown = Array.from({ length: dice }, (_, index) => hand.entered[index] ?? 0);
    showDice(find("#tray"), current?.dice ?? unthrown, current?.hit ? current.pair : []);
    drawVerdict(table, round, last, current !== null);
  };
}

function takeTheEye() {
  if (document.activeElement?.closest("#join, dialog")) return;
  find("#stage").focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @param {Table} table @param {number} round */
function drawTarget(table, round) {
  const count = table.rules.rounds.length;
  const target = number(table.roundRules(round).target);
  const points = worth(table, round);
  put(find("#round"), [
    round > count
      ? element("b", { class: "playoff" }, t("Playoff"))
      : say("Round {round} of {count}", { round: element("b", {}, round), count }),
    ...(points ? [" ", element("span", { class: "worth" }, points)] : []),
  ]);
  put(find("#target-word"), targetWord(table));
  if (find("#target").textContent === target) return;
  find("#target").textContent = target;
  if (prefersStillness()) return;
  find("#target").animate({ transform: ["scale(0.3)", "scale(1.2)", "none"] }, 350);
}

/**
 * Once the table has moved on, the last play shrinks to a footnote.
 * @param {Table} table @param {number} round @param {Shown | null} play @param {boolean} current
 */
function drawVerdict(table, round, play, current) {
  const { target, dice } = table.roundRules(round);
  const task =
    dice > 1
      ? t("Two dice must add up to {target}", { target })
      : t("One die must show {target}", { target });
  put(find("#sum"), play && current ? headline(table, play) : element("small", {}, task));
  put(find("#remark"), play ? (current ? remark : footnote)(table, play) : []);
}
