// The line under dice that may be thrown again: the chance for those picked, and a hint on request.

import { percent, t, tn } from "../../core/words.js";
import { put } from "../../ui/drawing.js";
import { find, onPress } from "../../ui/find.js";
import { complain } from "../notice.js";

/** @import { Refusal } from "../../core/api.js" */
/** @import { Table } from "../../core/table.js" */
/** @import { Turn } from "../../core/types.js" */

/**
 * @typedef {object} Advice
 * @property {Turn} turn
 * @property {{reroll: number[], chance: number}[]} options Best first, once they have come.
 * @property {Promise<void>} ready
 * @property {Refusal} [refusal]
 * @property {boolean} [asked] Whether the hint was asked for.
 */

/** @type {import("../types.js").View} */
export function coachView({ session, hand, redraw }) {
  /** @type {Advice | null} */
  let advice = null;

  /** @param {Turn} turn */
  function adviceFor(turn) {
    if (advice?.turn === turn) return advice;
    const ready = session.ask("pages", `/advice?seat=${turn.seat}`).then(
      (answer) => {
        if (answer.round === turn.round && answer.throw === turn.throw)
          made.options = answer.options;
        redraw();
      },
      (refusal) => {
        made.refusal = refusal;
      },
    );
    /** @type {Advice} */
    const made = { turn, options: [], ready };
    advice = made;
    return made;
  }

  async function hint() {
    const { turn } = hand;
    if (!turn) return;
    if (advice?.refusal) advice = null;
    const given = adviceFor(turn);
    await given.ready;
    if (hand.turn !== turn) return;
    if (given.refusal) complain(given.refusal.message);
    if (!given.options.length) return;
    given.asked = true;
    hand.pick(given.options[0].reroll);
    redraw();
  }

  /** @param {Table} table @param {Turn} turn */
  function line(table, turn) {
    const { picked } = hand;
    const prompt = t("Tap the dice to throw again");
    if (hand.isHopeless) return t("No throw can make {target} now.", { target: turn.target });
    if (!picked.length) return prompt;
    const given = table.settings.coach ? adviceFor(turn) : null;
    const option = given?.options.find(({ reroll }) => `${reroll}` === `${[...picked].sort()}`);
    if (!option)
      return table.real_dice
        ? tn("Now tap the new face", "Now tap the new faces", picked.length)
        : prompt;
    if (!option.chance) return t("That cannot hit. Try other dice.");
    const chance = percent(option.chance);
    return given?.asked && option === given.options[0]
      ? t("The coach’s pick: {chance} chance to hit", { chance })
      : t("{chance} chance to hit", { chance });
  }

  onPress("#hint", hint);

  return (table) => {
    const { turn, hasDice } = hand;
    find("#hint").hidden = !(hasDice && table.settings.coach && !hand.isHopeless);
    put(find("#advice"), turn && hasDice ? line(table, turn) : "");
  };
}
