// What a table starts with on each occasion.

import { platform } from "../../core/platform.js";

/** @import { OccasionView } from "../../core/types.js" */

/** @typedef {OccasionView["kind"]} Occasion */

/**
 * The fields of a new table: the host's choices, and the occasion's own where the host left the
 * usual order or the usual way with ties.
 * @template {{order: string, ties: string}} Chosen
 * @param {Occasion} occasion
 * @param {Chosen} chosen
 * @param {number} turnSeconds The timer that suits the chosen rules.
 */
export function withDefaults(occasion, chosen, turnSeconds) {
  const order = chosen.order === "clockwise" ? "together" : chosen.order;
  const defaults = {
    device: {},
    party: { turn_seconds: turnSeconds },
    class: { order },
    // A room has one prize, and one game of 100 players in nine ends in a tie.
    room: { order, ties: "playoff", real_dice: true, seed: null },
  };
  const settings = {
    occasion,
    // The edition with no server has no guests, and no lists of rude words.
    filter_names: occasion !== "device" && !platform.alone,
    timer_for_phones: occasion !== "class",
  };
  return { ...chosen, ...defaults[occasion], settings };
}
