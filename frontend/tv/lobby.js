// The lobby, which fills as people join. The more they are, the smaller each is drawn.

import { t, tn } from "../core/words.js";
import { byRank, withRank } from "../features/evening/tv.js";
import { layCubes } from "../ui/dice/cubes.js";
import { put } from "../ui/drawing.js";
import { find } from "../ui/find.js";
import { say } from "../ui/say.js";
import { currentPage } from "./paging.js";
import { makeRoom, plate, slide, write } from "./parts.js";
import { sound } from "./speaker.js";

/** @import { Player } from "../core/types.js" */

/** How many guests each layout of lobby.css has room for. */
const ROOMS = [8, 16, 24, 36];
const ROOMS_WITH_POINTS = [8, 16];

/** The seats of those who were there at the last look. @type {Set<number> | null} */
let seen = null;
/** @type {Player | undefined} */
let newest;

layCubes(find("#idle-dice"), [6, 5]);

/** @param {import("../core/table.js").Table} table */
export function showLobby(table) {
  const ranked = table.evening.count > 0;
  const players = ranked ? table.players.slice().sort(byRank) : table.players;
  /** A name on a list stays dim until somebody taps it. @param {Player} player */
  const isThere = ({ phone, bot }) => table.settings.names !== "listed" || Boolean(phone || bot);
  const there = table.players.filter(isThere);
  const list = find("#guests");
  const count = players.length;
  const rooms = ranked ? ROOMS_WITH_POINTS : ROOMS;
  const room = rooms.find((each) => count <= each) || rooms[rooms.length - 1];
  write("#head-count", headCount(there.length, count));
  slide(list, currentPage(players, room), (item, player) => {
    item.classList.toggle("missing", !isThere(player));
    put(item, ...(ranked ? withRank(player) : [plate(player)]));
  });
  list.classList.toggle("ranked", ranked);
  makeRoom(list, room);
  welcome(there);
}

/** @param {number} here @param {number} count */
function headCount(here, count) {
  if (here < count) return t("{here} of {count} here", { here, count });
  return count ? tn("{count} player", "{count} players", count) : t("Who’s playing?");
}

/** @param {Player[]} there */
function welcome(there) {
  const arrivals = there.filter(({ seat }) => !seen?.has(seat));
  if (seen && arrivals.length) sound("join");
  seen = new Set(there.map(({ seat }) => seat));
  newest = arrivals.pop() || there.find(({ seat }) => seat === newest?.seat);
  write("#newest", newest ? say("Welcome, {name}!", { name: newest.name }) : "");
}
