// Everybody's part of the menu, and the words for what the table plays.

import { describeRules } from "../core/wording/rules.js";
import { sentences, t } from "../core/words.js";
import { put } from "../ui/drawing.js";
import { find, onPress } from "../ui/find.js";

/** @import { Table } from "../core/table.js" */
/** @import { RulesView } from "../core/types.js" */

/** @type {import("./types.js").View} */
export function menuView({ hand, redraw }) {
  /** @type {RulesView | null} */
  let askedAbout = null;
  let description = "";

  /** @param {RulesView} rules */
  async function describe(rules) {
    askedAbout = rules;
    const words = await describeRules(rules.name, rules.rounds);
    if (askedAbout !== rules) return;
    description = words.description;
    put(find("#game-title"), words.title);
    redraw();
  }

  onPress("#stand", () => hand.play({ type: "stand" }));

  return (table) => {
    if (askedAbout !== table.rules) describe(table.rules);
    const terms = sentences([description, ...options(table)]);
    put(find("#terms"), terms);
    put(find("#lobby-rules"), terms);
    find("#seeded").hidden = !table.seeded;
    find("#stand").hidden = !hand.hasDice;
  };
}

/** @param {Table} table */
function options({ order, ties, real_dice }) {
  const orders = {
    clockwise: t("Players take turns."),
    straight: t("Each player throws all their rounds in one go."),
    together: t("Everyone throws at once."),
  };
  const tie = ties === "share" ? t("A tie is shared.") : t("A tie is played off.");
  return [orders[order], tie, ...(real_dice ? [t("Bring your own dice.")] : [])];
}
