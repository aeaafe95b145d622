// The top of the screen: the rule set, the game's number, and what kind of dice these are.

import { describeRules } from "../core/wording/rules.js";
import { gameLabel } from "../features/evening/programme.js";
import { put } from "../ui/drawing.js";
import { find } from "../ui/find.js";
import { isolated } from "../ui/say.js";
import { write } from "./parts.js";

/** @import { Table } from "../core/table.js" */

/** @type {Table["rules"] | null} */
let described = null;

/**
 * @param {Table} table
 * @param {() => void} redraw Called when the rules' words have come.
 */
export async function showTitle(table, redraw) {
  const { rules, game, seeded, real_dice, settings } = table;
  put(find("#game-number"), gameLabel(table));
  find("#game-number").hidden = game === 1 && !table.evening.programme;
  write("#table-title", isolated(settings.title));
  find("#table-title").hidden = !settings.title;
  find("#seeded").hidden = !seeded;
  find("#real-dice").hidden = !real_dice;
  if (rules === described) return;
  described = rules;
  const { title, description } = await describeRules(rules.name, rules.rounds);
  if (rules !== described) return;
  write("#title", isolated(title));
  write("#summary", description);
  redraw();
}
