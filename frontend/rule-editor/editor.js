// The dialog in which people make rounds of their own, and see at once what they would be like.

import { forgetRules, keepRules, keptUnder } from "../browser/own-rules.js";
import { keep, recall } from "../browser/storage.js";
import { Refusal } from "../core/api.js";
import { wholeNumber } from "../core/digits.js";
import { t } from "../core/words.js";
import { drawing, element, fill } from "../ui/dom.js";
import { rest } from "../ui/taps.js";
import { figuresOf, rulesOf, showFigures } from "./figures.js";
import { Rounds } from "./rounds.js";
import { Sharing } from "./sharing.js";

/** @import { OwnRules } from "../browser/own-rules.js" */
/** @import { Figures } from "./figures.js" */

// Changes outlast a reload, Escape and Back. They are offered to an editor opened on the same rules.
const DRAFT = "draft-rules";

class RuleEditor {
  /** @param {(rules: OwnRules | null) => void} onDone */
  constructor(onDone) {
    const changed = () => this.refresh();
    /** @type {HTMLInputElement} */
    this.name = element("input", { dir: "auto", placeholder: t("House rules") });
    /** @type {HTMLInputElement} */
    this.players = element("input", { inputmode: "numeric" });
    for (const field of [this.name, this.players]) field.addEventListener("input", changed);
    this.rounds = new Rounds(changed);
    this.sharing = new Sharing((text) => this.load(parsed(text)));
    this.figures = element("dl", { class: "editor-figures", "aria-live": "polite" });
    this.description = element("p", { class: "quiet" });
    this.problem = element("p", { class: "problem", role: "alert" });
    this.warning = element("p", { class: "note small", hidden: true });
    this.forget = button(t("Forget these rules"), "subtle danger", () => this.askToForget());
    this.askedToForget = false;
    /** The rules that it was opened on, as JSON. */
    this.origin = "";
    /** The kept rules that are being changed. @type {OwnRules | undefined} */
    this.editing = undefined;
    /** The rules as they stand, once the server has judged them. @type {Promise<OwnRules | null>} */
    this.judged = Promise.resolve(null);
    this.changes = 0;
    /** @type {OwnRules | null} */
    this.chosen = null;
    /** @type {HTMLDialogElement} */
    this.dialog = this.build();
    this.dialog.addEventListener("close", () => {
      this.dialog.remove();
      onDone(this.chosen);
    });
  }

  /** @param {Start} start */
  async open({ rules, players }) {
    this.players.value = String(players);
    if (typeof rules !== "string") this.editing = keptUnder(rules.name);
    this.forget.hidden = !this.editing;
    await this.sharing.findHome();
    await this.load(typeof rules === "string" && rules.startsWith("{") ? parsed(rules) : rules);
    this.origin = JSON.stringify(rules);
    const draft = recall(DRAFT);
    if (draft && draft.origin === this.origin) await this.load(draft.rules);
    if (!this.rounds.rows.length) this.rounds.show([{ target: 7 }]);
    document.body.append(this.dialog);
    this.dialog.showModal();
  }

  /** Rules that are refused leave the fields as they were. @private @param {unknown} rules */
  async load(rules) {
    const unreadable = new Refusal(400, "malformed", t("That link or file holds no rules."));
    const answer = rules ? await figuresOf(rules, this.playerCount()) : unreadable;
    if (answer instanceof Refusal) {
      const holdsNone = answer.status === 400 && !Object(rules).rounds;
      fill(this.problem, holdsNone ? unreadable.message : answer.message);
      return;
    }
    this.changes += 1;
    this.name.value = answer.name || "";
    this.rounds.show(answer.rounds);
    this.rounds.read();
    this.judged = Promise.resolve(this.show(answer));
  }

  /** One question is on its way at a time, and only the latest change is asked about. @private */
  refresh() {
    const change = ++this.changes;
    const rules = { name: this.name.value.trim() || undefined, rounds: this.rounds.read() };
    this.judged = this.judged.then(async () => {
      if (change !== this.changes) return null;
      const answer = await figuresOf(rules, this.playerCount());
      return change === this.changes ? this.show(answer) : null;
    });
  }

  /** @private @param {Figures | Refusal} answer */
  show(answer) {
    const refused = answer instanceof Refusal;
    const rules = refused ? null : rulesOf(answer);
    this.figures.classList.toggle("stale", refused);
    this.description.classList.toggle("stale", refused);
    this.sharing.offer(rules);
    this.warning.hidden = !(rules && this.wouldReplace(rules));
    fill(this.problem, refused ? answer.message : "");
    if (refused) {
      this.rounds.mark([], Number(answer.params.round));
    } else {
      if (this.dialog.open) keep(DRAFT, { origin: this.origin, rules });
      this.rounds.mark(answer.chances);
      showFigures(this.figures, answer);
      const together = t("If all throw at once, a game takes {time}.", { time: answer.together });
      fill(this.description, answer.description, " ", together);
    }
    return rules;
  }

  /** @private @param {OwnRules} rules */
  wouldReplace(rules) {
    const kept = keptUnder(rules.name);
    if (!kept || (this.editing && this.editing.name === kept.name)) return false;
    return JSON.stringify(kept) !== JSON.stringify(rules);
  }

  /** @private */
  playerCount() {
    return wholeNumber(this.players.value) || 1;
  }

  /** @private */
  async choose() {
    this.refresh();
    this.chosen = await this.judged;
    if (!this.chosen) return;
    keepRules(this.chosen);
    this.finish();
  }

  /** @private */
  askToForget() {
    if (this.askedToForget) {
      forgetRules(this.editing?.name);
      this.finish();
      return;
    }
    this.askedToForget = true;
    fill(this.forget, t("Yes, forget them for good"));
    rest(this.forget);
  }

  /** @private */
  finish() {
    keep(DRAFT, null);
    this.dialog.close();
  }

  /** @private */
  build() {
    const close = button(drawing("icon-close"), "round subtle", () => this.finish());
    close.setAttribute("aria-label", t("Close"));
    const heading = element("h2", { id: "rule-editor-heading" }, t("Your own rounds"));
    fill(this.warning, t("This browser keeps other rules of this name. These will replace them."));
    const key = t(
      "Under Rerolls, type a digit for each miss: how many dice may then be thrown again. Point! has 2 1.",
    );
    const fields = element(
      "div",
      { class: "stack" },
      element(
        "div",
        { class: "editor-names" },
        element("label", { class: "field" }, t("Name of the rules"), this.name),
        element("label", { class: "field" }, t("Players"), this.players),
      ),
      this.rounds.element,
      element(
        "div",
        { class: "row" },
        button(t("Add a round"), "", () => this.rounds.add()),
        button(t("Throw all like round 1"), "subtle", () => this.rounds.throwAllLikeTheFirst()),
      ),
      element("p", { class: "quiet small" }, key),
      this.description,
      this.sharing.element,
      this.forget,
    );
    const play = button(t("Play these rules"), "primary", () => this.choose());
    return element(
      "dialog",
      { class: "rule-editor", "aria-labelledby": heading.id },
      element("div", { class: "spread editor-top" }, heading, close),
      fields,
      element("div", { class: "editor-end" }, this.problem, this.warning, this.figures, play),
    );
  }
}

/**
 * @param {string | Node} label
 * @param {string} look
 * @param {() => void} onClick
 * @returns {HTMLButtonElement}
 */
function button(label, look, onClick) {
  const made = element("button", { type: "button", class: look }, label);
  made.addEventListener("click", onClick);
  return made;
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch (_notJson) {
    return null;
  }
}

/**
 * @typedef {object} Start
 * @property {OwnRules | string} rules Or a spelling, or rules as JSON from a link.
 * @property {number} players For the chance of a tie, and the length of a game.
 */

/**
 * Gives the rules to play, which this browser then keeps, or null if the editor was just closed.
 * @param {Start} start
 * @returns {Promise<OwnRules | null>}
 */
export const editRules = (start) => new Promise((resolve) => new RuleEditor(resolve).open(start));
