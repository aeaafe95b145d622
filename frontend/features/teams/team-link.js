// A phone that keeps a team's score: it takes the seats by the host's link, and later newcomers'.

import { myTable, rememberTable } from "../../browser/my-tables.js";
import { call } from "../../core/api.js";
import { t } from "../../core/words.js";
import { complain } from "../../play/notice.js";

/** @import { Tokens } from "../../play/tokens.js" */

/** Follows a team link, if the address is one. @param {Tokens} tokens */
export async function takeTeamFromAddress(tokens) {
  const key = new URLSearchParams(location.hash.slice(1)).get("team");
  if (!key) return;
  try {
    await takeSeats(tokens, key, true);
    if (!tokens.seats.length) complain(t("Nobody is in this team yet. Open the link again later."));
    else if (rememberTable(tokens.code, { team: key }))
      history.replaceState(null, "", location.pathname + location.search);
  } catch (refusal) {
    complain(/** @type {Error} */ (refusal).message);
  }
}

/** Takes those in the team who have no device. Tells whether it could. @param {Tokens} tokens */
async function takeNewcomers(tokens) {
  const key = myTable(tokens.code).team;
  try {
    if (key) await takeSeats(tokens, key, false);
    return true;
  } catch (refusal) {
    const outOfDate = /** @type {{status?: number}} */ (refusal).status === 401;
    if (outOfDate) rememberTable(tokens.code, { team: null });
    return outOfDate;
  }
}

/** @param {Tokens} tokens @param {string} key @param {boolean} everyone */
async function takeSeats(tokens, key, everyone) {
  const options = { body: { key, everyone }, token: tokens.any() };
  /** @type {Record<string, string>} */
  const given = await call(`pages/${tokens.code}/team-seats`, options);
  for (const [seat, token] of Object.entries(given))
    if (tokens.of(Number(seat)) !== token) tokens.takeSeat(Number(seat), token);
}

/**
 * Whenever a seat changes its team, a team's phone asks whether it has one more to keep.
 * @type {import("../../play/types.js").View}
 */
export function newcomersView({ session }) {
  let moves = -1;
  return async ({ teams }) => {
    if (!teams.count || teams.moves === moves) return;
    moves = teams.moves;
    if (await takeNewcomers(session.tokens)) session.follow();
    else moves = -1;
  };
}
