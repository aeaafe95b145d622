// The editor's table: a row of fields a round. The server judges what is typed.

import { plainDigits, wholeNumber } from "../core/digits.js";
import { t } from "../core/words.js";
import { drawing, element, fill } from "../ui/dom.js";

/** @import { OwnRound } from "../browser/own-rules.js" */

const HIGHEST_TARGET = 12;
const MOST_DICE = 5;

class Row {
  /**
   * @param {OwnRound} round
   * @param {() => void} onRemove
   */
  constructor({ target, dice = 2, rerolls = [], points = target }, onRemove) {
    this.number = element("th", { scope: "row" });
    this.target = choiceOf(HIGHEST_TARGET, target);
    this.dice = choiceOf(MOST_DICE, dice);
    this.rerolls = digits(rerolls.join(" "), 9);
    this.points = digits(points === target ? "" : String(points), 4);
    this.chance = element("td", { class: "quiet" });
    this.remove = element(
      "button",
      { type: "button", class: "round subtle" },
      drawing("icon-close"),
    );
    this.remove.addEventListener("click", onRemove);
    const cells = [this.target, this.dice, this.rerolls, this.points].map(inCell);
    this.element = element("tr", {}, this.number, ...cells, this.chance, inCell(this.remove));
  }

  /** A hit scores the target until other points are typed. @returns {OwnRound} */
  read() {
    this.points.placeholder = this.target.value;
    return {
      target: Number(this.target.value),
      dice: Number(this.dice.value),
      rerolls: Array.from(plainDigits(this.rerolls.value).replace(/\D/g, ""), Number),
      points: this.points.value ? wholeNumber(this.points.value) : undefined,
    };
  }

  /** @param {number} round */
  label(round) {
    fill(this.number, String(round));
    this.target.setAttribute("aria-label", t("Target in round {round}", { round }));
    this.dice.setAttribute("aria-label", t("Dice in round {round}", { round }));
    this.rerolls.setAttribute("aria-label", t("Rerolls in round {round}", { round }));
    this.points.setAttribute("aria-label", t("Points in round {round}", { round }));
    this.remove.setAttribute("aria-label", t("Remove round {round}", { round }));
  }
}

export class Rounds {
  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    /** @type {Row[]} */
    this.rows = [];
    this.body = element("tbody");
    const headings = [t("Target"), t("Dice"), t("Rerolls"), t("Points"), t("Chance")];
    const unseen = (/** @type {string} */ text) => element("span", { class: "unseen" }, text);
    const head = [unseen(t("Round")), ...headings, unseen(t("Remove"))].map((heading) =>
      element("th", { scope: "col" }, heading),
    );
    this.element = element(
      "table",
      {},
      element("thead", {}, element("tr", {}, ...head)),
      this.body,
    );
    this.body.addEventListener("input", () => {
      for (const { points } of this.rows) {
        if (/\P{Nd}/u.test(points.value)) points.value = points.value.replace(/\P{Nd}/gu, "");
      }
      onChange();
    });
  }

  read() {
    return this.rows.map((row) => row.read());
  }

  /** @param {OwnRound[]} rounds */
  show(rounds) {
    this.rows = [];
    fill(this.body);
    for (const round of rounds) this.append(round);
    this.renumber();
  }

  /** Another round like the last. */
  add() {
    const row = this.append(this.read().pop() || { target: 7 });
    this.renumber();
    row.target.focus();
    this.onChange();
  }

  throwAllLikeTheFirst() {
    for (const row of this.rows) {
      row.dice.value = this.rows[0].dice.value;
      row.rerolls.value = this.rows[0].rerolls.value;
    }
    this.onChange();
  }

  /**
   * @param {string[]} chances Of a hit in each round; none while the rules are refused.
   * @param {number} [refused] The round that a refusal names.
   */
  mark(chances, refused) {
    this.rows.forEach((row, index) => {
      fill(row.chance, chances[index] || "");
      row.element.classList.toggle("refused", index + 1 === refused);
    });
  }

  /** @private @param {OwnRound} round */
  append(round) {
    const row = new Row(round, () => {
      const at = this.rows.indexOf(row);
      this.rows.splice(at, 1);
      row.element.remove();
      this.renumber();
      this.rows[Math.min(at, this.rows.length - 1)].target.focus();
      this.onChange();
    });
    this.rows.push(row);
    this.body.append(row.element);
    return row;
  }

  /** @private */
  renumber() {
    this.rows.forEach((row, index) => {
      row.label(index + 1);
      row.remove.disabled = this.rows.length === 1;
    });
  }
}

/** @param {HTMLElement} field */
function inCell(field) {
  return element("td", {}, field);
}

/**
 * @param {number} highest
 * @param {number} chosen
 * @returns {HTMLSelectElement}
 */
function choiceOf(highest, chosen) {
  const numbers = Array.from({ length: highest }, (_, index) => index + 1);
  const options = numbers.map((n) => element("option", { selected: n === chosen }, String(n)));
  return element("select", {}, ...options);
}

/**
 * @param {string} value
 * @param {number} maxlength
 * @returns {HTMLInputElement}
 */
function digits(value, maxlength) {
  return element("input", { value, maxlength, inputmode: "numeric", placeholder: "–" });
}
