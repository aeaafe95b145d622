// The rule set and the table's options, as chosen in their dialog. This browser keeps the choices.

import { keep, recall } from "../browser/storage.js";
import { editRules } from "../rule-editor/editor.js";
import { Chooser, choiceOf } from "../terms/chooser.js";
import { find, onPress, onSubmit } from "../ui/find.js";

/** @import { Start } from "../rule-editor/editor.js" */

const form = find("#choices", HTMLFormElement);
export const chooser = new Chooser(form);
const inputs = () => Array.from(form.querySelectorAll("input"));
const seed = find("[name=seed]", HTMLInputElement, form);
const realDice = find("[name=real_dice]", HTMLInputElement, form);

/** @param {HTMLInputElement} input */
const isTicked = (input) => input.type === "radio" || input.type === "checkbox";
/** @param {HTMLInputElement} input */
const keyOf = (input) => (isTicked(input) ? `${input.name}=${input.value}` : input.name);

/**
 * @param {() => number} players
 * @param {() => void} onChange Called after every choice.
 */
export function offerOptions(players, onChange) {
  const dialog = find("#options", HTMLDialogElement);
  onPress("#open-options", () => {
    chooser.open(players());
    dialog.showModal();
  });
  for (const type of ["input", "change"]) {
    form.addEventListener(type, () => {
      keepOptions();
      showOptions();
      onChange();
    });
  }
  onSubmit("#choices", () => dialog.close());
}

/**
 * The editor starts from the rules that are chosen, or from those of a link to this page.
 * @param {() => number} players
 */
export function offerEditor(players) {
  let open = false;

  /** @param {Start["rules"]} rules */
  async function edit(rules) {
    if (open) return;
    open = true;
    const made = await editRules({ rules, players: Math.max(players(), 2) });
    open = false;
    restoreOptions();
    for (const input of inputs()) if (made && input.value === choiceOf(made)) input.checked = true;
    form.dispatchEvent(new Event("change"));
    if (made) find("#options", HTMLDialogElement).close();
  }

  onPress("#edit-rounds", () => edit(chosenTerms().rules));
  const address = new URL(location.href);
  const linked = address.searchParams.get("rules");
  if (!linked) return;
  address.searchParams.delete("rules");
  history.replaceState(null, "", address.href);
  edit(linked);
}

/** Puts back what was chosen. A choice that is not on offer leaves the usual one. */
export function restoreOptions() {
  /** @type {Record<string, string>} */
  const kept = recall("options") || {};
  chooser.listOwnRules();
  form.reset();
  for (const input of inputs().filter((each) => keyOf(each) in kept)) {
    if (isTicked(input)) input.checked = kept[keyOf(input)] === "on";
    else input.value = kept[keyOf(input)];
  }
  showOptions();
}

/** A seed serves one table, or the next would repeat its dice. */
export function spendSeed() {
  seed.value = "";
  keepOptions();
}

/**
 * The fields of a new table, less its players and its timer.
 * @param {string} [base] A rule set, in place of the chosen one.
 */
export function chosenTerms(base) {
  const dice = { real_dice: realDice.checked, seed: chooser.chosen("seed")[0] || null };
  return Object.assign(chooser.terms(base), dice);
}

export const chosenBots = () => chooser.chosen("bot");

/** @param {string} order */
export function chooseOrder(order) {
  find(`[name=order][value=${order}]`, HTMLInputElement, form).checked = true;
  form.dispatchEvent(new Event("change"));
}

/**
 * The title of a rule set that is on offer as it stands.
 * @param {string} rules
 */
export function offeredTitle(rules) {
  const offer = inputs().find((input) => input.name === "rules" && input.value === rules);
  return offer && offer.dataset.title;
}

/** @param {HTMLInputElement} input */
function isUnusual(input) {
  if (input.type === "radio") return input.checked && !input.defaultChecked;
  if (input.type === "checkbox") return input.checked !== input.defaultChecked;
  return input.value !== input.defaultValue;
}

function keepOptions() {
  /** @type {Record<string, string>} */
  const kept = {};
  for (const input of inputs().filter(isUnusual)) {
    const tick = input.checked ? "on" : "off";
    kept[keyOf(input)] = isTicked(input) ? tick : input.value;
  }
  keep("options", kept);
}

/** The set-up card names the rule set, and whatever else differs from the usual. */
function showOptions() {
  chooser.show();
  seed.disabled = realDice.checked;
  const notable = inputs().filter((input) =>
    input.name === "rules" ? input.checked : isUnusual(input) && !input.disabled,
  );
  find("#chosen").textContent = notable.map((each) => each.dataset.title).join(" · ");
}
