// The names that were found and the rows that were left out, each to tick and to edit.

import { t } from "../core/words.js";
import { fill } from "../ui/dom.js";
import { find, stamp } from "../ui/find.js";

/**
 * What the page uses of those in rosters/reader.py.
 * @typedef {{name: string, team: string | null, left_out: string | null}} FoundName
 */
/**
 * @typedef {{entry: FoundName, item: Element, tick: HTMLInputElement, input: HTMLInputElement,
 *   why: Element}} Row
 */

export class Entries {
  /**
   * @param {HTMLElement} box
   * @param {() => void} onEdit
   */
  constructor(box, onEdit) {
    this.box = box;
    this.onEdit = onEdit;
    this.list = find(".roster-names", HTMLElement, box);
    /** @type {Row[]} */
    this.rows = [];
  }

  /** @param {FoundName[]} entries */
  show(entries) {
    this.rows = [];
    fill(this.list, ...entries.map((entry) => this.add(entry)));
    this.list.hidden = entries.length === 0;
  }

  /** Those who are ticked, by their names as edited. */
  get pupils() {
    return this.ticked().map(({ entry, input }) => ({
      name: input.value.trim(),
      team: entry.team,
    }));
  }

  get leftOut() {
    return this.rows.length - this.ticked().length;
  }

  /**
   * Says beside each row why it is left out, or what is wrong with it.
   * @param {Record<string, string>} faults By index in `pupils`.
   */
  explain(faults) {
    let index = 0;
    for (const { entry, item, tick, input, why } of this.rows) {
      const fault = tick.checked ? faults[index++] : undefined;
      item.classList.toggle("left-out", !tick.checked);
      input.setAttribute("aria-invalid", String(Boolean(fault)));
      why.textContent = fault || (tick.checked ? "" : reasonFor(entry.left_out));
    }
  }

  showFirstFault() {
    const first = this.list.querySelector("[aria-invalid=true]");
    if (first) first.scrollIntoView({ block: "center" });
  }

  /** @private */
  ticked() {
    return this.rows.filter(({ tick }) => tick.checked);
  }

  /** @private @param {FoundName} entry */
  add(entry) {
    const item = stamp(".roster-entry", this.box);
    const tick = find("[type=checkbox]", HTMLInputElement, item);
    const input = find("[type=text]", HTMLInputElement, item);
    const why = find(".roster-why", Element, item);
    const label = () => tick.setAttribute("aria-label", t("Include {name}", { name: input.value }));
    why.id = `${this.box.id}-why-${this.rows.length}`;
    tick.checked = !entry.left_out;
    input.value = entry.name;
    input.setAttribute("aria-label", t("Name {number}", { number: this.rows.length + 1 }));
    for (const each of [tick, input]) each.setAttribute("aria-describedby", why.id);
    label();
    input.addEventListener("input", () => {
      tick.checked = true;
      label();
      this.onEdit();
    });
    tick.addEventListener("change", this.onEdit);
    this.rows.push({ entry, item, tick, input, why });
    return item;
  }
}

/** @param {string | null} reason */
function reasonFor(reason) {
  const words = {
    note: t("Left out: a heading or a note"),
    hidden: t("Left out: hidden in the file"),
    test: t("Left out: not a real person"),
    adult: t("Left out: a teacher, parent or host"),
    gone: t("Left out: marked as not taking part"),
    repeat: t("Left out: the same person again"),
    address: t("Left out: an address with no name"),
    nameless: t("Left out: a row with no name"),
  }[String(reason)];
  return words || t("Left out");
}
