// "Change the rules": back to the lobby, and there the chooser that the home page has.

import { UNNAMED } from "../../browser/own-rules.js";
import { editRules } from "../../rule-editor/editor.js";
import { Chooser } from "../../terms/chooser.js";
import { closeDialogs, openDialog } from "../../ui/dialogs.js";
import { find, onPress, onSubmit } from "../../ui/find.js";

/** @import { Table } from "../../core/table.js" */

/** @type {import("../types.js").View} */
export function termsView({ session }) {
  const chooser = new Chooser(find("#terms-form", HTMLFormElement));
  let usualSeconds = 0;

  function offer() {
    const { table } = session;
    const rules = chooser.isSpelling(table.rules.name) ? table.rules.name : ownRules(table);
    const { order, ties, latecomers } = table;
    chooser.choose({ rules, order, ties, latecomers });
    chooser.open(table.guests.ready);
    usualSeconds = chooser.turnSeconds();
    find("#terms-problem").textContent = "";
    openDialog("terms-dialog");
  }

  async function agree() {
    const terms = /** @type {import("../../core/types.js").ChangeTerms} */ ({
      type: "terms",
      ...chooser.terms(),
    });
    const { refusal } = await session.send(terms);
    if (refusal && refusal.error !== "no_change") {
      find("#terms-problem").textContent = refusal.message;
      return;
    }
    closeDialogs();
    find("#start").focus();
    // A timer that the host never chose follows the rules: picking dice takes longer.
    const turn_seconds = chooser.turnSeconds();
    if (session.table.settings.turn_seconds === usualSeconds && turn_seconds !== usualSeconds)
      session.act({ type: "configure", turn_seconds });
  }

  async function edit() {
    const players = Math.max(session.table.guests.ready, 2);
    const rules = await editRules({ rules: chooser.terms().rules, players });
    if (!rules) return;
    chooser.choose({ ...chooser.terms(), rules });
    await agree();
  }

  onPress("#other-rules", async () => {
    if (await session.act({ type: "rematch", lobby: true })) offer();
  });
  onPress("#change-terms", offer);
  onSubmit("#terms-form", agree);
  onPress("#edit-rounds", edit);
}

/** @param {Table} table */
function ownRules({ rules: { name, rounds } }) {
  return {
    name: name === UNNAMED ? undefined : name,
    rounds: rounds.map(({ target, dice, rerolls, points }) => ({ target, dice, rerolls, points })),
  };
}
