// The scorekeeper's list where there are teams: grouped for the host, and on a team's own phone.

import { myTable } from "../../browser/my-tables.js";
import { t } from "../../core/words.js";
import { askIn } from "../../ui/dialogs.js";
import { element } from "../../ui/dom.js";
import { put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { teamTag, waitingFor } from "./teams.js";

/** @import { Table } from "../../core/table.js" */
/** @import { Badge } from "../../core/types.js" */
/** @import { Session } from "../../play/session.js" */

const TEAMS_NAMED = 3;

/**
 * Those whose rounds this phone enters: its team as it is now, or without a key its own seats.
 * @param {Session} session
 */
export function keptPlayers({ table, tokens, localPlayers }) {
  const team = tokens.team?.team;
  if (team) return table.players.filter((row) => row.team?.colour === team.colour && !row.bot);
  return localPlayers.length > 1 && localPlayers.some((row) => row.team) ? localPlayers : [];
}

/** @param {Session} session @param {number} round @param {number[]} hits */
export function tallyTeam(session, round, hits) {
  const others = keptPlayers(session).filter((row) => row.owes && !hits.includes(row.seat));
  const misses = others.map((row) => row.seat);
  return session.act({ type: "team-tally", round, hits, misses, ...proof(session) });
}

/** @param {Session} session @param {number} round */
export const undoTeam = (session, round) =>
  session.act({ type: "team-undo", round, ...proof(session) });

/** @param {Session} session */
const proof = ({ code, tokens }) => ({
  key: myTable(code).team ?? "",
  tokens: tokens.seats.map((seat) => String(tokens.of(seat))),
});

/**
 * Before the host enters a round, asks about the teams that have a phone and are still at it.
 * Tells whether to go on.
 * @param {Session} session
 */
export async function mayEnterForAll(session) {
  const late = session.table.players.filter((row) => row.owes && !session.playsHere(row));
  const byColour = new Map(late.flatMap(({ team }) => (team ? [[team.colour, team]] : [])));
  if (!byColour.size) return true;
  const teams = [...byColour.values()].sort((one, other) => one.colour - other.colour);
  const named = teams.slice(0, TEAMS_NAMED);
  const awaited = { named, more: teams.length - named.length, players: 0 };
  put(find("#still-at-it-dialog-title"), waitingFor(awaited));
  return Boolean(await askIn("still-at-it-dialog"));
}

/** Under the list, the teams that have yet to enter the round. @param {Table} table @param {boolean} shown */
export function drawAwaited({ teams: { awaited } }, shown) {
  find("#awaited").hidden = !awaited;
  put(find("#awaited"), awaited && shown ? waitingFor(awaited) : "");
}

/**
 * Puts a line before each team's rows. Its `seat` is one that no player has.
 * @template {{seat: number, team?: Badge}} T
 * @param {T[]} rows Team by team.
 * @returns {(T | {seat: number, team?: Badge})[]}
 */
export const withHeadings = (rows) =>
  rows.flatMap((row, index) =>
    index && rows[index - 1].team?.colour === row.team?.colour
      ? [row]
      : [{ seat: -row.seat, team: row.team }, row],
  );

/** @param {Badge} [team] */
export const heading = (team) => element("h3", {}, team ? teamTag(team) : t("No team"));
