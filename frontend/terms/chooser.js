// The choices of templates/parts/terms.html: a rule set, house rules or one's own rounds, the
// order, ties and latecomers. The home page and a table's lobby both offer them.

import { keptRules, nameOf } from "../browser/own-rules.js";
import { call } from "../core/api.js";
import { t, tn } from "../core/words.js";
import { element, fill } from "../ui/dom.js";
import { find } from "../ui/find.js";
import { isolated } from "../ui/say.js";

/** @import { OwnRules } from "../browser/own-rules.js" */

/** @typedef {{rules: OwnRules | string, order: string, ties: string, latecomers: string}} Terms */

/** A choice's value, which is no spelling. @param {OwnRules} rules */
export const choiceOf = (rules) => `own:${rules.name || ""}`;

export class Chooser {
  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    /** @private */
    this.players = 0;
    /** The latest question about the games' lengths. @private @type {object | null} */
    this.asked = null;
    /** @private @type {OwnRules[]} */
    this.own = [];
    form.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement && target.checked) this.untickClashing(target);
      this.show();
      this.showLengths();
    });
  }

  /**
   * Call this as the form comes into sight. More starts folded, unless it holds the chosen rules.
   * @param {number} players
   */
  open(players) {
    this.players = players || 2;
    find("#more-terms", HTMLDetailsElement).open = Boolean(this.ownRules(this.chosen("rules")[0]));
    this.showLengths();
  }

  /**
   * Offers the rounds that this browser keeps.
   * @param {OwnRules[]} more These too, in place of any of their name.
   */
  listOwnRules(more = []) {
    const isOther = (/** @type {OwnRules} */ kept) => more.every(({ name }) => name !== kept.name);
    this.own = keptRules().filter(isOther).concat(more);
    fill(find("#own-rules"), ...this.own.map((rules) => this.offer(rules)));
  }

  /**
   * @param {string} [base] A rule set, in place of the chosen one.
   * @returns {Terms}
   */
  terms(base = this.chosen("rules")[0]) {
    return {
      rules: this.ownRules(base) || [base, ...this.chosen("modifier")].join("+"),
      order: this.chosen("order")[0],
      ties: this.chosen("ties")[0],
      latecomers: this.chosen("latecomers")[0],
    };
  }

  /** @param {Terms} terms A spelling must be as the server writes it. */
  choose({ rules, order, ties, latecomers }) {
    const spelt = typeof rules === "string";
    this.listOwnRules(spelt ? [] : [rules]);
    /** @type {Record<string, string[]>} */
    const wanted = {
      rules: [spelt ? this.baseOf(rules) : choiceOf(rules)],
      modifier: spelt ? rules.split("+") : [],
      order: [order],
      ties: [ties],
      latecomers: [latecomers],
    };
    for (const name of Object.keys(wanted))
      for (const input of this.inputs(name)) input.checked = wanted[name].includes(input.value);
    this.show();
  }

  /** Own rounds may not be named like a spelling. @param {string} name */
  isSpelling(name) {
    const base = this.baseOf(name);
    return this.inputs("rules").some(({ value }) => value === base && !this.ownRules(value));
  }

  hasRerolls() {
    return Number(this.chosenRules().dataset.rerolls) > 0;
  }

  /** The usual length of a turn under the chosen rules. Picking dice takes longer. */
  turnSeconds() {
    return this.hasRerolls() ? 30 : 15;
  }

  /** House rules do not apply to one's own rounds. */
  show() {
    const own = Boolean(this.ownRules(this.chosen("rules")[0]));
    for (const input of this.inputs("modifier")) input.disabled = own;
    find("#edit-rounds span").textContent = own
      ? t("Change or share these rounds")
      : t("Make your own rounds");
    find("#rule-summary").textContent = this.chosenRules().dataset.summary || "";
  }

  /** @param {string} name */
  chosen(name) {
    return new FormData(this.form).getAll(name).map(String);
  }

  /** How long each rule set takes with these players, house rules and order. @private */
  async showLengths() {
    if (!this.players) return;
    const modifiers = this.inputs("modifier").filter((input) => input.checked);
    const body = {
      modifiers: modifiers.map((input) => input.value),
      order: this.chosen("order")[0],
      players: this.players,
    };
    this.asked = body;
    const lengths = await call("pages/rule-lengths", { body }).catch(() => ({}));
    if (this.asked !== body) return;
    const players = tn("{count} player", "{count} players", body.players);
    for (const line of this.form.querySelectorAll("[data-length-of]")) {
      const length = lengths[String(line.getAttribute("data-length-of"))];
      line.textContent = length ? `${players} · ${length}` : "";
    }
  }

  /** @private */
  chosenRules() {
    return find("[name=rules]:checked", HTMLElement, this.form);
  }

  /** @private @param {string} name */
  inputs(name) {
    return Array.from(this.form.querySelectorAll("input")).filter((input) => input.name === name);
  }

  /** @private @param {string} choice */
  ownRules(choice) {
    return this.own.find((each) => choiceOf(each) === choice);
  }

  /** @private @param {string} spelling */
  baseOf(spelling) {
    const modifiers = this.inputs("modifier").map(({ value }) => value);
    const parts = spelling.split("+").filter((part) => !modifiers.includes(part));
    return parts.join("+");
  }

  /** @private @param {HTMLInputElement} ticked */
  untickClashing(ticked) {
    /** @param {HTMLInputElement} one @param {HTMLInputElement} other */
    const names = (one, other) => (one.dataset.clashes || "").split(" ").includes(other.value);
    for (const other of this.inputs("modifier"))
      if (names(ticked, other) || names(other, ticked)) other.checked = false;
  }

  /** @private @param {OwnRules} rules */
  offer(rules) {
    const input = element("input", {
      type: "radio",
      name: "rules",
      value: choiceOf(rules),
      "data-title": nameOf(rules),
      "data-rerolls": rules.rounds.filter((round) => round.rerolls?.length).length,
    });
    const length = tn("{count} round", "{count} rounds", rules.rounds.length);
    const words = element("span", {}, element("b", {}, isolated(nameOf(rules))), " ", length);
    return element("label", { class: "choice" }, input, words);
  }
}
