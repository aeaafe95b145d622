// The host's part of the menu: the settings, and the ways to end things.

import { siteUrl } from "../../core/api.js";
import { forgetTable } from "../../core/my-tables.js";
import { tn } from "../../core/words.js";
import { field, onPress, part } from "../elements.js";
import { complain } from "../notice.js";

/** @import { Table } from "../../core/table.js" */

/** @type {import("../types.js").View} */
export function settingsView({ session, redraw }) {
  let changing = 0;

  /** @param {string} id @param {(control: HTMLInputElement) => object} setting */
  function onChange(id, setting) {
    part(id).addEventListener("change", async () => {
      changing += 1;
      await session.act({ type: "configure", ...setting(field(id)) });
      changing -= 1;
      redraw();
    });
  }

  async function deleteTable() {
    await session.ask("tables", "", { method: "DELETE" });
    forgetTable(session.code);
    location.assign(siteUrl(""));
  }

  onChange("timer", ({ value }) => ({ turn_seconds: Number(value) }));
  onChange("coach", ({ checked }) => ({ coach: checked }));
  onChange("locked", ({ checked }) => ({ locked: checked }));
  onChange("names", ({ value }) => ({ names: value }));
  onChange("filter-names", ({ checked }) => ({ filter_names: checked }));
  onChange("waits", ({ checked }) => ({ type: "teach", waits: checked }));
  onPress("end", () => session.act({ type: "end" }));
  onPress("delete", () => deleteTable().catch((refusal) => complain(refusal.message)));

  return (table) => {
    part("ask-to-end").hidden = !table.desk?.may.includes("end");
    part("timer-choice").hidden = table.real_dice;
    part("coach-choice").hidden = !table.rules.rerolls;
    part("filter-choice").hidden = table.names !== "typed";
    part("waits-choice").hidden = table.order === "straight";
    if (!changing) drawSettings(table);
  };
}

/** @param {Table} table */
function drawSettings({ turn_seconds: seconds, coach, locked, names, filter_names, waits }) {
  const timer = field("timer");
  const value = String(seconds);
  if (!timer.querySelector(`[value="${value}"]`))
    timer.append(new Option(tn("{count} second", "{count} seconds", seconds), value));
  if (timer.value !== value) timer.value = value;
  field("coach").checked = coach;
  field("locked").checked = locked;
  field("names").value = names;
  field("filter-names").checked = filter_names;
  field("waits").checked = waits;
}
