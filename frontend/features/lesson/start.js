// Start a lesson: opens a table that follows the plan, and goes there as its teacher.

import { rememberTable } from "../../browser/my-tables.js";
import { call } from "../../core/api.js";
import { platform } from "../../core/platform.js";
import { enter } from "../../home/open-table.js";

/**
 * It throws a Refusal if no table was opened. Otherwise it settles only when this page is shown
 * again, so that a second press opens no second table.
 * @param {string[]} players The class list. Without one, pupils type their names.
 * @param {boolean} realDice
 */
export async function startLesson(players, realDice) {
  const names = players.length ? "listed" : "typed";
  // The edition with no server has no guests, and no lists of rude words.
  const settings = { follows_plan: true, occasion: "class", names, filter_names: !platform.alone };
  const body = { players, order: "together", real_dice: realDice, settings };
  /** @type {{code: string, token: string}} */
  const { code, token } = await call("tables", { body });
  rememberTable(code, { rules: "chicago", names: players });
  await enter(code, token);
}
