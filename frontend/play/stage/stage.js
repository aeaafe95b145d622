// The felt: the round and its target, the dice that lie there, and what they came to.

import { targetWord, worth } from "../../core/wording/rules.js";
import { number, t } from "../../core/words.js";
import { pips, showDice } from "../../ui/dice/dice.js";
import { element, prefersStillness } from "../../ui/dom.js";
import { put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { say } from "../../ui/say.js";
import { track } from "../../ui/track.js";
import { footnote, headline, remark } from "./verdict.js";

/** @import { Table } from "../../core/table.js" */

/** @type {import("../types.js").View} */
export function stageView({ session, hand, reveal }) {
  /**
   * Thrown dice stay, to be counted, until the next player acts. Those of another device make way
   * for this one's turn.
   * @param {import("./reveal.js").Shown} play
   */
  function stays(play) {
    if (hand.hasDice || play === reveal.moment) return true;
    const row = session.table.rows.get(play.seat);
    const wasHere = row && (row.bot || session.playsHere(row));
    return Boolean(play.dice && !hand.entered.length && (wasHere || !hand.turn));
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
    const { dice } = table.roundRules(round);
    const lying = last && stays(last) ? last : null;
    const faces = lying?.dice ?? Array.from({ length: dice }, (_, at) => hand.entered[at] ?? 0);
    find("#landing").style.setProperty("--dice", String(turn?.dice.length || faces.length));
    showDice(find("#tray"), faces, lying?.hit ? lying.pair : []);
    put(find("#sum"), lying ? headline(table, lying) : task(table, round));
    put(find("#remark"), last ? (lying ? remark : footnote)(table, last) : []);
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
  put(find("#pips"), pips(table.roundRules(round).target));
  if (find("#target").textContent === target) return;
  find("#target").textContent = target;
  if (prefersStillness()) return;
  find("#target").animate({ transform: ["scale(0.3)", "scale(1.2)", "none"] }, 350);
}

/** @param {Table} table @param {number} round */
function task(table, round) {
  const { target, dice } = table.roundRules(round);
  const words =
    dice > 1
      ? t("Two dice must add up to {target}", { target })
      : t("One die must show {target}", { target });
  return element("small", {}, words);
}
