// Before the start: who is here, and a guest's own seats.

import { t, tn } from "../../core/words.js";
import { drawList, put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { avatar } from "../../ui/players.js";
import { isolated } from "../../ui/say.js";

/** @import { Session } from "../session.js" */

/** @type {import("../types.js").View} */
export function lobbyView({ session }) {
  return (table) => {
    find("#lobby").hidden = table.status !== "lobby";
    if (find("#lobby").hidden) return;
    const own = session.isHost ? [] : session.localPlayers;
    put(find("#lobby-title"), title(session));
    put(find("#lobby-waiting"), state(session));
    drawList(find("#own-seats"), "p", own, (row) => [avatar(row), isolated(row.name)]);
    find("#own-seats").classList.toggle("many", own.length > 2);
  };
}

/** @param {Session} session */
function title({ isHost, localPlayers }) {
  if (isHost) return t("Gather round");
  return localPlayers.length ? t("You’re in!") : t("The game starts soon");
}

/** @param {Session} session */
function state({ isHost, seats, localPlayers, table }) {
  const { ready } = table.guests;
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
