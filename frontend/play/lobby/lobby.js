// Before the start: who is here, and a guest's own seats.

import { t, tn } from "../../core/words.js";
import { avatar } from "../../ui/players/seats.js";
import { teamTag } from "../../ui/players/teams.js";
import { isolated } from "../../ui/say.js";
import { drawList, drawOnce, drawWords } from "../drawing.js";
import { onPress, part } from "../elements.js";
import { openLooks } from "../looks/open.js";

/** @import { Session } from "../session.js" */

/** @type {import("../types.js").View} */
export function lobbyView({ session }) {
  onPress("not-me", () => session.act({ type: "withdraw", seat: session.localPlayers[0].seat }));

  onPress("own-look", () => openLooks(session, session.localPlayers[0].seat));

  return (table) => {
    part("lobby").hidden = table.status !== "lobby";
    if (part("lobby").hidden) return;
    const own = session.isHost ? [] : session.localPlayers;
    part("not-me").hidden = table.names !== "listed" || own.length !== 1;
    drawWords(part("lobby-title"), title(session));
    drawWords(part("lobby-waiting"), state(session));
    drawList(part("own-seats"), "p", own, (row) => [avatar(row), isolated(row.name)]);
    part("own-seats").classList.toggle("many", own.length > 2);
    const team = own.every((row) => row.team?.colour === own[0].team?.colour) && own[0]?.team;
    part("own-team").hidden = !team;
    drawOnce(part("own-team"), team, () => (team ? teamTag(team) : []));
    part("own-look").hidden = own.length !== 1;
  };
}

/** @param {Session} session */
function title({ isHost, localPlayers }) {
  if (isHost) return t("Gather round");
  return localPlayers.length ? t("You’re in!") : t("The game starts soon");
}

/** @param {Session} session */
function state({ isHost, seats, localPlayers, table }) {
  const { ready } = table.standings;
  if (!isHost && seats.length && !localPlayers.length)
    return t("The host has removed you, and can let you back in.");
  if (!isHost && seats.length && localPlayers.every((row) => row.away))
    return t("You’re away. Tap your name to come back.");
  if (!ready) return t("Nobody is here yet.");
  if (isHost) return tn("{count} player is ready.", "{count} players are ready.", ready);
  return tn(
    "{count} player is here. The host will start the game.",
    "{count} players are here. The host will start the game.",
    ready,
  );
}
