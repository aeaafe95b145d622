// The scorekeeper's list where there are teams: grouped for the host, and on a team's own phone.

import { t } from "../../core/words.js";
import { element } from "../../ui/dom.js";
import { teamTag } from "./teams.js";

/** @import { Badge } from "../../core/types.js" */
/** @import { Session } from "../../play/session.js" */

/** Whether this phone enters whole rounds, for its own seats. @param {Session} session */
export const keepsTeam = ({ table, localPlayers }) =>
  table.order === "together" && localPlayers.length > 1 && localPlayers.some((row) => row.team);

/**
 * A phone may speak only for its own seats, so it enters each turn by itself.
 * @param {Session} session
 * @param {number} round
 * @param {number[]} hits
 */
export async function markTeam(session, round, hits) {
  const marking = session.localPlayers
    .filter((row) => row.owes)
    .map(({ seat }) => session.act({ type: "mark", seat, round, hit: hits.includes(seat) }));
  return (await Promise.all(marking)).every(Boolean);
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
