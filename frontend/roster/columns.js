// Picking the columns that hold the names. They are joined in the order in which they are ticked.

import { t } from "../core/words.js";
import { fill } from "../ui/dom.js";
import { find, stamp } from "../ui/find.js";
import { isolated } from "../ui/say.js";

/** @typedef {{number: number, heading: string, examples: string[]}} Column */

// As `MOST_PARTS` in rosters/columns.py.
const MOST_PARTS = 4;
const EVERY_CELL = "all";

export class Columns {
  /**
   * @param {HTMLElement} box
   * @param {() => void} onPick
   */
  constructor(box, onPick) {
    this.box = box;
    this.onPick = onPick;
    this.details = find(".roster-choice", HTMLDetailsElement, box);
    this.list = find(".roster-columns", HTMLElement, box);
    /** @private @type {string[]} */
    this.picked = [];
  }

  /** As the server takes it, such as "2+1". It is empty while nothing is ticked. */
  get choice() {
    return this.picked.join("+");
  }

  /**
   * Where the reader is not `sure`, nothing is ticked and the picker is open.
   * @param {{columns: Column[], chosen: number[], sure: boolean}} reading
   */
  show({ columns, chosen, sure }) {
    const found = chosen.length ? chosen.map(String) : [EVERY_CELL];
    this.picked = sure ? found : [];
    this.details.hidden = sure && columns.length < 2;
    this.details.open = !sure;
    const options = columns.map(({ number, heading, examples }) => {
      const title = heading ? isolated(heading) : t("Column {number}", { number });
      return this.option(String(number), title, examples);
    });
    fill(this.list, ...options, this.option(EVERY_CELL, t("Every cell is a name"), []));
    this.tick();
  }

  /** @private @param {string} value @param {string | Node} title @param {string[]} examples */
  option(value, title, examples) {
    const label = stamp(".roster-column", this.box);
    const input = find("input", HTMLInputElement, label);
    input.value = value;
    fill(find("b", Element, label), title);
    fill(find("small", Element, label), isolated(examples.join(" · ")));
    input.addEventListener("change", () => {
      const others = this.picked.filter((each) => ![each, value].includes(EVERY_CELL));
      const kept = others.filter((each) => each !== value);
      this.picked = input.checked ? [...kept, value].slice(-MOST_PARTS) : kept;
      this.tick();
      this.onPick();
    });
    return label;
  }

  /** @private */
  tick() {
    for (const label of Array.from(this.list.children)) {
      const input = find("input", HTMLInputElement, label);
      const place = this.picked.indexOf(input.value) + 1;
      input.checked = place > 0;
      fill(find(".tag", Element, label), place && this.picked.length > 1 ? String(place) : "");
    }
  }
}
