// The host's settings, the timer's pause among them, and the ways to end things.

import { forgetTable } from "../../browser/my-tables.js";
import { siteUrl } from "../../core/api.js";
import { tn } from "../../core/words.js";
import { find, onPress } from "../../ui/find.js";
import { complain } from "../notice.js";

/**
 * A control with `data-setting="NAME"` shows and changes the table's setting of that name.
 * @type {import("../types.js").View}
 */
export function settingsView({ session, redraw }) {
  /** @type {HTMLInputElement[]} */
  const controls = Array.from(document.querySelectorAll("[data-setting]"));
  let changing = 0;

  /** @param {HTMLInputElement} control */
  async function change({ type, checked, value, dataset: { setting = "" } }) {
    const isNumber = typeof Reflect.get(session.table.settings, setting) === "number";
    const chosen = type === "checkbox" ? checked : isNumber ? Number(value) : value;
    changing += 1;
    await session.act({ type: "configure", [setting]: chosen });
    changing -= 1;
    redraw();
  }

  async function deleteTable() {
    await session.ask("tables", "", { method: "DELETE" });
    forgetTable(session.code);
    location.assign(siteUrl(""));
  }

  for (const control of controls) control.addEventListener("change", () => change(control));
  onPress("#pause", () =>
    session.act({ type: "configure", paused: !session.table.settings.paused }),
  );
  onPress("#end", () => session.act({ type: "end" }));
  onPress("#delete", () => deleteTable().catch((refusal) => complain(refusal.message)));

  return (table) => {
    find("#ask-to-end").hidden = !table.host?.may.includes("end");
    find("#timer-choice").hidden = table.real_dice;
    find("#coach-choice").hidden = !table.rules.rerolls;
    find("#pause").hidden = !table.settings.turn_seconds;
    find("#pause").setAttribute("aria-pressed", String(table.settings.paused));
    if (changing) return;
    offerSeconds(table.settings.turn_seconds);
    for (const control of controls) {
      const value = Reflect.get(table.settings, String(control.dataset.setting));
      if (control.type === "checkbox") control.checked = value;
      else if (control.value !== String(value)) control.value = value;
    }
  };
}

/** A table that a program opened can have a timer that the list lacks. @param {number} seconds */
function offerSeconds(seconds) {
  if (find("#timer").querySelector(`[value="${seconds}"]`)) return;
  find("#timer").append(new Option(tn("{count} second", "{count} seconds", seconds), `${seconds}`));
}
