// Looking back at a table: the standings of any of its games, and the ways to take one away.

import { tokenFor } from "../browser/my-tables.js";
import { call, Refusal, siteUrl } from "../core/api.js";
import { explanation } from "../core/wording/results.js";
import { number, ordinal, t } from "../core/words.js";
import { element, fill } from "../ui/dom.js";
import { find } from "../ui/find.js";
import { nameplate } from "../ui/players.js";
import { say } from "../ui/say.js";

/** @import { FullResult, Placed } from "../core/types.js" */

const body = find("#results-body");
const picker = find("#results-game", HTMLSelectElement);
const problem = find("#results-problem");
const outcome = find("#results-outcome");
const standings = find("#standings");
const links = Array.from(find("#results-links").querySelectorAll("a"));
/** Only the answer to the latest question is shown. */
let latest = 0;

/** @param {string} code */
export function showResults(code) {
  fill(find("#results-heading"), say("Results of table {code}", { code }));
  body.hidden = true;
  picker.onchange = () => load(code, `?game=${picker.value}`);
  find("#results", HTMLDialogElement).showModal();
  load(code, "");
}

/**
 * @param {string} code
 * @param {string} query
 */
async function load(code, query) {
  const question = ++latest;
  for (const each of [problem, outcome, standings]) fill(each);
  for (const link of links) link.removeAttribute("href");
  try {
    const results = await call(`pages/${code}/results${query}`, { token: tokenFor(code) });
    if (question === latest) show(code, results);
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    if (question === latest) fill(problem, refusal.message);
  }
}

/**
 * @param {string} code
 * @param {{games: number, result: FullResult}} answer
 */
function show(code, { games, result }) {
  const { game, status, decided, winners, players } = result;
  const numbers = Array.from({ length: games }, (_, index) => games - index);
  const label = (/** @type {number} */ each) => t("Game {game} of {games}", { game: each, games });
  fill(picker, ...numbers.map((each) => new Option(label(each), String(each))));
  picker.value = String(game);
  fill(outcome, outcomeOf(result));
  outcome.hidden = outcome.textContent === "";
  const placed = status === "finished" ? decided !== null : players.some(({ total }) => total > 0);
  fill(
    standings,
    ...players.map((player) => standing(player, placed, winners.includes(player.seat))),
  );
  for (const link of links) {
    const path = link.dataset.path || "";
    link.href = siteUrl(path.replace("GAME", String(game)).replace("CODE", code));
    if (link.hasAttribute("download")) link.download = `chicago-${code}-${game}.json`;
  }
  body.hidden = false;
}

/**
 * Nothing needs saying of a game that was played out and won on points.
 * @param {FullResult} result
 */
function outcomeOf({ status, decided }) {
  if (status === "lobby") return t("This game has not begun.");
  if (status === "playing") return t("This game is not over. These are the totals so far.");
  if (status === "playoff") return t("This game is not over. The leaders are in a playoff.");
  if (decided === "playoff") return t("A playoff decided this game.");
  return explanation({ decided: decided || "unplayed" });
}

/**
 * @param {Placed} player
 * @param {boolean} placed
 * @param {boolean} won
 */
function standing(player, placed, won) {
  const tag = won ? element("span", { class: "tag" }, t("Winner")) : "";
  return element(
    "tr",
    { class: won && "won" },
    element("td", {}, placed ? ordinal(player.place) : "–"),
    element("th", { scope: "row" }, nameplate(player), " ", tag),
    element("td", {}, number(player.total)),
  );
}
