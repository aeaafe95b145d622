// Opening a table, and going there as its host.

import { enterAsHost, rememberTable } from "../browser/my-tables.js";
import { UNNAMED } from "../browser/own-rules.js";
import { call } from "../core/api.js";
import { addUnnamed } from "../core/spare-names.js";

/** @import { Seat } from "../browser/line-up.js" */
/** @import { OwnRules } from "../browser/own-rules.js" */

/**
 * Gives the code and the host's token. Throws a Refusal if no table was opened.
 * @param {{players: string[], rules: string | OwnRules, settings?: object}} terms
 * @param {string[]} bots
 * @param {boolean} start If not, the table waits in its lobby.
 * @param {Seat[]} seats The players'. If they came from a list, guests pick their names from it.
 */
export async function openTable(terms, bots, start, seats) {
  const names = seats.some((seat) => seat.listed) ? "listed" : "typed";
  const settings = { ...terms.settings, names };
  /** @type {{code: string, token: string}} */
  const { code, token } = await call("tables", { body: { ...terms, settings } });
  const rules = typeof terms.rules === "string" ? terms.rules : terms.rules.name || UNNAMED;
  rememberTable(code, { host: token, rules, names: terms.players });
  // The table is open, so whatever is refused can be done in its lobby.
  const send = (/** @type {object} */ body) =>
    call(`tables/${code}/actions`, { body, token }).then(
      () => ({ refusal: null }),
      (refusal) => ({ refusal }),
    );
  const steps = bots.map(
    (bot, index) => () => addUnnamed(send, terms.players.length + index + 1, bot),
  );
  if (seats.some((seat) => seat.team)) {
    const teams = seats.map(({ team }, index) => ({ [index + 1]: team || null }));
    steps.unshift(() => send({ type: "list-teams", teams: Object.assign({}, ...teams) }));
  }
  if (start) steps.push(() => send({ type: "start" }));
  for (const step of steps) if ((await step()).refusal) break;
  return { code, token };
}

/**
 * It settles only when this page is shown again, so that a second press opens no second table.
 * @param {string} code
 * @param {string} token
 */
export function enter(code, token) {
  enterAsHost(code, token);
  return new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}
