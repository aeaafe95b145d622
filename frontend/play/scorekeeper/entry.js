// Real dice, a turn at a time: hit or miss, or the faces.

import { t } from "../../core/words.js";
import { put } from "../../ui/drawing.js";
import { find, onPress } from "../../ui/find.js";
import { play } from "../../ui/sound.js";

/** @import { Turn } from "../../core/types.js" */

/** @typedef {(turn: Turn) => Promise<boolean>} Press Tells whether it went through. */

/** @type {import("../types.js").View} */
export function entryView({ session, hand, redraw }) {
  /**
   * Presses that are quicker than the server, or than a bot, wait for the turn that follows.
   * @type {Press[]}
   */
  const waiting = [];
  let busy = false;

  const botsArePlaying = () => session.isHost && session.table.turns.size > 0 && !hand.turn;

  async function work() {
    if (busy) return;
    busy = true;
    while (waiting.length && hand.turn) {
      const next = /** @type {Press} */ (waiting.shift());
      // After one that failed, the rest would land on the wrong people.
      if (!(await next(hand.turn))) waiting.length = 0;
    }
    if (!botsArePlaying()) waiting.length = 0;
    busy = false;
  }

  /** @param {Press} entry */
  function press(entry) {
    waiting.push(entry);
    work();
  }

  /** @param {number} face @param {Turn} turn */
  async function enter(face, turn) {
    const { picked, hasDice } = hand;
    const wanted = hasDice ? picked.length : session.table.roundRules(turn.round).dice;
    if (hand.entered.length >= wanted) return true;
    hand.entered.push(face);
    play("pick");
    redraw();
    if (hand.entered.length < wanted) return true;
    const faces = hasDice ? { dice: hand.faces(), reroll: picked } : { dice: hand.entered };
    const done = await hand.play({ type: "throw", throw: turn.throw, ...faces });
    if (!done) clear();
    return done;
  }

  function clear() {
    hand.entered = [];
    redraw();
  }

  onPress("#hit", () => press(() => hand.play({ type: "mark", hit: true })));
  onPress("#miss", () => press(() => hand.play({ type: "mark", hit: false })));
  onPress("#clear-faces", clear);
  for (const key of find("#faces").querySelectorAll("button"))
    key.addEventListener("click", () => press((turn) => enter(Number(key.value), turn)));

  return (table) => {
    const { turn, hasDice, picked, isHopeless } = hand;
    const severalThrows = table.roundRules(turn?.round ?? table.round ?? 1).rerolls.length > 0;
    find("#stage").classList.add("real-dice");
    find("#scorekeeper").hidden = !turn && !botsArePlaying();
    find("#scorekeeper").classList.toggle("wordy", severalThrows);
    find("#clear-faces").hidden = !hand.entered.length;
    find("#faces").classList.toggle("idle", hasDice && !picked.length);
    find("#miss").classList.toggle("primary", isHopeless);
    find("#hit").classList.toggle("primary", !isHopeless);
    put(find("#miss-label"), severalThrows ? t("No hit: end the turn") : t("Miss"));
    if (waiting.length) queueMicrotask(work);
  };
}
