// Whenever a seat changes its team, a team's phone asks whether it has one more to keep.

import { takeNewcomers } from "./team-link.js";

/** @type {import("../types.js").View} */
export function newcomersView({ session, tokens }) {
  let moves = -1;
  return async ({ teams }) => {
    if (!teams || teams.moves === moves) return;
    moves = teams.moves;
    if (await takeNewcomers(tokens)) session.follow();
    else moves = -1;
  };
}
