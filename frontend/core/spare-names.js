// Names for seats that nobody has named. They are made here, since a table knows only English.

import { t, tc } from "./words.js";

/** @import { Add } from "./types.js" */

/**
 * Seats a bot, or else a player, under the first such name that is free.
 * @template {{refusal?: {error: string} | null}} Outcome
 * @param {(action: Add) => Promise<Outcome>} send
 * @param {number} seat The one that they will get.
 * @param {string | null} bot
 */
export async function addUnnamed(send, seat, bot) {
  for (let number = bot ? 0 : seat; ; number = Math.max(seat, number + 1)) {
    const outcome = await send({
      type: "add",
      name: spareName(number, bot),
      bot: /** @type {Add["bot"]} */ (bot),
    });
    if (outcome.refusal?.error !== "name_taken") return outcome;
  }
}

/**
 * @param {number} number 0 for none.
 * @param {string | null} bot
 */
export function spareName(number, bot) {
  if (!bot) return t("Player {number}", { number: String(number) });
  const name = bot === "perfect" ? tc("a bot's name", "Ace") : tc("a bot's name", "Lucky");
  return number ? `${name} ${number}` : name;
}
