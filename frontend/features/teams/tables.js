// A room of tables with real dice on the TV: a tile for each team, in place of one for each player.

import { t } from "../../core/words.js";
import { currentPage } from "../../tv/paging.js";
import { box } from "../../tv/parts.js";
import { put } from "../../ui/drawing.js";
import { sayList } from "../../ui/say.js";
import { teamTag } from "./teams.js";

/** @import { Badge } from "../../core/types.js" */
/** @import { Tile } from "../../tv/game/wave.js" */

/** @typedef {{seat: number, team?: Badge, state: Tile["state"], hits: string[]}} TeamTile */

/**
 * One page of teams. A tile's `seat` is one that no player has.
 * @param {Tile[]} tiles
 * @param {number} room
 */
export function teamTiles(tiles, room) {
  /** @type {Map<number, TeamTile>} */
  const found = new Map();
  for (const { player, state } of tiles) {
    const { team } = player;
    const seat = team ? -1 - team.colour : Number.MIN_SAFE_INTEGER;
    const tile = found.get(seat) || { seat, team, state: "miss", hits: [] };
    found.set(seat, tile);
    if (state === "hit") tile.hits.push(player.name);
    if (state !== "miss" && tile.state !== "waiting")
      tile.state = state === "hit" ? "hit" : "waiting";
  }
  const inOrder = Array.from(found.values()).sort((one, other) => other.seat - one.seat);
  return currentPage(inOrder, room);
}

/** @param {HTMLElement} item @param {TeamTile} tile */
export function drawTeamTile(item, { team, state, hits }) {
  item.className = `of-team ${state}`;
  const news = state === "waiting" ? "…" : hits.length ? sayList(hits) : t("No hits");
  put(item, box("name", team ? teamTag(team) : t("No team")), box("hitters", news));
}
