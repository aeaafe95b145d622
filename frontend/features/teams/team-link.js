// A phone that keeps a team's score. It gets the team by the host's link, follows whoever is in
// it, and can give it back.

import { myTable, rememberTable } from "../../browser/my-tables.js";
import { call } from "../../core/api.js";
import { t } from "../../core/words.js";
import { complain } from "../../play/notice.js";
import { askIn } from "../../ui/dialogs.js";
import { put } from "../../ui/drawing.js";
import { find, onPress } from "../../ui/find.js";
import { say } from "../../ui/say.js";

/** @import { Refusal } from "../../core/api.js" */
/** @import { KeptTeam, Tokens } from "../../play/tokens.js" */

/** The change of seats that the server has yet to answer. @type {Promise<unknown> | null} */
let underWay = null;

/** Follows a team link, if the address is one. @param {Tokens} tokens */
export async function takeTeamFromAddress(tokens) {
  const key = new URLSearchParams(location.hash.slice(1)).get("team");
  if (!key) return;
  try {
    const { team, members } = await teamOf(tokens, key);
    if (!team || !members.length)
      return complain(t("Nobody is in this team yet. Open the link again later."));
    if (await makeRoomFor(tokens, team.name)) {
      await keepTeam(tokens, key, { everyone: true });
      if (!rememberTable(tokens.code, { team: key })) return;
    }
    history.replaceState(null, "", location.pathname + location.search);
  } catch (refusal) {
    complain(/** @type {Refusal} */ (refusal).message);
  }
}

/**
 * A phone keeps one team, so it asks before it gives another back. Tells whether it may go on.
 * @param {Tokens} tokens
 * @param {string} wanted
 */
async function makeRoomFor(tokens, wanted) {
  const key = myTable(tokens.code).team;
  const held = key && (await teamOf(tokens, key).catch(unlessOutOfDate));
  if (!held) return true;
  if (held.team && held.team.name !== wanted) {
    put(find("#other-team-dialog-title"), keepsScoreOf(held.team.name));
    put(find("#switch-team"), say("Switch to {team}", { team: wanted }));
    put(find("#stay-with-team"), say("Stay with {team}", { team: held.team.name }));
    if (!(await askIn("other-team-dialog"))) return false;
  }
  if (held.team?.name !== wanted) await giveBack(tokens);
  return true;
}

/**
 * The key goes first. Otherwise a tab that saw the seats come free would take them again.
 * @param {Tokens} tokens
 */
async function giveBack(tokens) {
  const key = myTable(tokens.code).team;
  rememberTable(tokens.code, { team: null });
  await underWay;
  underWay = keepTeam(tokens, key, { give_back: true });
  try {
    await underWay;
  } catch (refusal) {
    rememberTable(tokens.code, { team: key });
    throw refusal;
  } finally {
    underWay = null;
  }
}

/**
 * Brings the phone's seats in line with the team.
 * @param {Tokens} tokens
 * @param {string} key
 * @param {{everyone?: boolean, give_back?: boolean}} [wishes]
 */
async function keepTeam(tokens, key, wishes) {
  const held = Object.fromEntries(tokens.seats.map((seat) => [seat, tokens.of(seat)]));
  const options = { body: { key, held, ...wishes }, token: tokens.any() };
  /** @type {Record<string, string>} */
  const given = await call(`pages/${tokens.code}/team-seats`, options);
  const team = await teamOf(tokens, key);
  for (const seat of Object.keys(held)) if (!given[seat]) tokens.loseSeat(Number(seat));
  for (const [seat, token] of Object.entries(given))
    if (tokens.of(Number(seat)) !== token) tokens.takeSeat(Number(seat), token);
  tokens.team = team;
}

/** @param {Tokens} tokens @param {string} key @returns {Promise<KeptTeam>} */
const teamOf = (tokens, key) =>
  call(`pages/${tokens.code}/team`, { body: { key }, token: tokens.any() });

/** @param {Refusal} refusal */
function unlessOutOfDate(refusal) {
  if (refusal.status !== 401) throw refusal;
}

/** @param {string} team */
const keepsScoreOf = (team) => say("This phone keeps the score for {team}.", { team });

/**
 * A team's phone asks again whenever the teams change, or one of its seats changes hands.
 * @type {import("../../play/types.js").View}
 */
export function teamPhoneView({ session, redraw }) {
  const { tokens } = session;
  /** How things stood when it last asked. */
  let asked = "";

  /** @param {string} key */
  async function ask(key) {
    try {
      await keepTeam(tokens, key).catch((refusal) => {
        unlessOutOfDate(refusal);
        if (myTable(tokens.code).team === key) rememberTable(tokens.code, { team: null });
      });
    } catch (_noAnswer) {
      asked = "";
      return;
    } finally {
      underWay = null;
    }
    session.changeSeats();
    redraw();
  }

  onPress("#give-team-back", () =>
    giveBack(tokens).then(
      () => location.reload(),
      (refusal) => complain(refusal.message),
    ),
  );

  return (table) => {
    if (underWay) return;
    const key = myTable(tokens.code).team;
    if (!key) [tokens.team, asked] = [null, ""];
    const kept = tokens.team?.team;
    find("#kept-team").hidden = !kept;
    if (kept) put(find("#kept-team-name"), keepsScoreOf(kept.name));
    if (!key) return;
    const seats = tokens.followed.map((seat) => {
      const row = table.rows.get(seat);
      return [seat, row?.team?.colour, row?.hand_overs];
    });
    const standing = JSON.stringify([key, table.game, table.teams.moves, seats]);
    if (standing === asked) return;
    asked = standing;
    underWay = ask(key);
  };
}
