// This browser's tables. Listing them asks after none, since that would wake the idle ones.

import { hostUrl } from "../browser/big-screen.js";
import { forgetTable, myTable, myTables } from "../browser/my-tables.js";
import { call, siteUrl } from "../core/api.js";
import { describeRules } from "../core/wording/rules.js";
import { language, t } from "../core/words.js";
import { fill } from "../ui/dom.js";
import { find, stamp } from "../ui/find.js";
import { isolated, say } from "../ui/say.js";
import { attempt } from "./attempt.js";
import { offeredTitle } from "./options.js";
import { showResults } from "./results.js";

/**
 * @typedef {{code: string, date: number, rules: string | null, names: string[],
 *   host: string | null, title?: string, status?: string}} KeptTable
 */

// A reader's own region writes the date, where it speaks the page's language.
const WHEN = new Intl.DateTimeFormat(
  navigator.languages.filter((tag) => tag.split("-")[0] === language).concat(language),
  { day: "numeric", month: "short", hour: "numeric", minute: "2-digit", numberingSystem: "latn" },
);

/** @param {() => void} onRemoval */
export function listTables(onRemoval) {
  /** @type {KeptTable[]} */
  const tables = myTables();
  fill(find("#tables"), ...tables.map((table) => rowOf(table, onRemoval)));
  find("#past").hidden = tables.length === 0;
}

/**
 * @param {KeptTable} table
 * @param {() => void} onRemoval
 */
function rowOf(table, onRemoval) {
  const { code, date, names, rules } = table;
  const row = stamp("#table-row");
  /** @type {(string | Node)[]} */
  const players = names.length ? names.map(isolated) : [say("Table {code}", { code })];
  const link = find("a", HTMLAnchorElement, row);
  link.href = siteUrl(code);
  // Only by then is it known whether this screen is a TV.
  link.addEventListener("click", () => {
    if (myTable(code).host) link.href = hostUrl(code);
  });
  fill(
    find("b", HTMLElement, row),
    table.title
      ? isolated(table.title)
      : players.reduce((some, more) => say("{some}, {more}", { some, more })),
  );

  find(".tag", HTMLElement, row).hidden = table.status !== "playing" && table.status !== "playoff";

  /** @param {string} [title] */
  function showFacts(title) {
    const ruleSet = title ? [isolated(title), " · "] : [];
    const when = isolated(WHEN.format(date));
    fill(find(".facts", HTMLElement, row), isolated(code), " · ", ...ruleSet, when);
  }
  showFacts(rules ? offeredTitle(rules) : "");
  if (rules && !offeredTitle(rules)) describeRules(rules).then(({ title }) => showFacts(title));

  /** @type {(selector: string, label: string, action: () => void) => void} */
  const offer = (selector, label, action) => {
    const button = find(selector, HTMLElement, row);
    button.title = label;
    button.setAttribute("aria-label", label);
    button.addEventListener("click", action);
  };
  offer(".look", t("Results of table {code}", { code }), () => showResults(code));
  offer(".drop", t("Remove table {code}", { code }), () => confirmRemoval(table, onRemoval));
  return row;
}

/**
 * A host deletes the table. Anyone else can only forget it.
 * @param {KeptTable} table
 * @param {() => void} onRemoval
 */
function confirmRemoval({ code, host }, onRemoval) {
  const dialog = find("#removal", HTMLDialogElement);
  const button = find("#remove");
  const problem = find("#removal-problem");
  const effect = host
    ? say("Table {code} and all its games will be deleted, for everyone. That cannot be undone.", {
        code,
      })
    : say(
        "This browser will forget table {code}. To get your seat back, you would have to ask the host.",
        { code },
      );
  fill(find("#removal-effect"), effect);
  fill(button, host ? t("Delete for good") : t("Forget it"));
  fill(problem);
  button.onclick = () =>
    attempt(button, problem, async () => {
      if (host) await deleteTable(code, host);
      forgetTable(code);
      dialog.close();
      onRemoval();
      listTables(onRemoval);
      find(myTables().length ? "#past-heading" : "#duel").focus();
    });
  dialog.showModal();
}

/**
 * @param {string} code
 * @param {string} token
 */
const deleteTable = (code, token) =>
  call(`tables/${code}`, { method: "DELETE", token }).catch((refusal) => {
    if (refusal.error !== "no_such_table") throw refusal;
  });
