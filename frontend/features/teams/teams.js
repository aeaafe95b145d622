// Teams as every screen sees them: who is in which, and their tags.

import { tn } from "../../core/words.js";
import { element } from "../../ui/dom.js";
import { COLOURS } from "../../ui/players.js";
import { isolated, say, sayList } from "../../ui/say.js";

/** @import { Table } from "../../core/table.js" */
/** @import { Awaited, Badge, Player } from "../../core/types.js" */

/**
 * Every team with its listed players, in the order of their colours. It takes the whole feed.
 * @param {Table} table
 * @returns {(Badge & {players: Player[]})[]}
 */
export function teamsOf(table) {
  /** @type {Map<number, Badge & {players: Player[]}>} */
  const found = new Map();
  /** @param {Badge} badge */
  function entryOf({ name, colour }) {
    const entry = found.get(colour) || { name, colour, players: [] };
    found.set(colour, entry);
    return entry;
  }
  for (const row of table.players) if (row.team) entryOf(row.team).players.push(row);
  table.teams.empty.forEach(entryOf);
  return Array.from(found.values()).sort((one, other) => one.colour - other.colour);
}

/**
 * Team by team, and last those who have none. Within a team the order stays. Teams with a phone
 * need the host least, so they come after the others.
 * @param {Player[]} rows
 */
export function byTeam(rows) {
  const rank = (/** @type {Player} */ { team }) => (team ? team.colour : Number.MAX_SAFE_INTEGER);
  const withPhone = new Set(rows.filter((row) => row.phone && row.team).map(rank));
  const later = (/** @type {Player} */ row) => Number(withPhone.has(rank(row)));
  return rows.slice().sort((one, other) => later(one) - later(other) || rank(one) - rank(other));
}

/**
 * A team's colour, and always its name.
 * @param {Badge} team
 * @returns {HTMLElement}
 */
export const teamTag = ({ name, colour }) =>
  element("span", { class: "team", "data-colour": colour % COLOURS }, isolated(name));

/**
 * "Waiting for Table 7 and Table 11".
 * @param {Awaited} awaited
 */
export function waitingFor({ named, more, players }) {
  const rest = [
    more ? tn("{count} more team", "{count} more teams", more) : "",
    players ? tn("{count} player", "{count} players", players) : "",
  ];
  const all = [...named.map(({ name }) => name), ...rest.filter(Boolean)];
  return say("Waiting for {teams}", { teams: sayList(all) });
}

/** @param {Pick<Table, "teams">} table */
export const hasTeams = ({ teams }) => teams.count + teams.empty.length > 0;
