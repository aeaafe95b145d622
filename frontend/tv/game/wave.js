// The whole room's throws in one round, hits first. Of a crowd, it shows the hits, the latest,
// and the last few for whom the room is waiting.

import { t, tn } from "../../core/words.js";
import { drawTeamTile, teamTiles } from "../../features/teams/tables.js";
import { waitingFor } from "../../features/teams/teams.js";
import { die } from "../../ui/dice/dice.js";
import { element } from "../../ui/dom.js";
import { put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { currentPage } from "../paging.js";
import { box, makeRoom, plate, slide } from "../parts.js";

/** @import { Play } from "../../core/table.js" */
/** @import { Player } from "../../core/types.js" */
/** @import { Shot } from "../director.js" */

/**
 * @typedef {object} Tile
 * @property {number} seat
 * @property {Player} player
 * @property {"hit" | "miss" | "rolling" | "waiting"} state
 * @property {Play | undefined} play
 */

/** How many tiles each layout of wave.css has room for. */
const ROOMS = [4, 6, 9, 12, 16, 20, 25, 30];
const OF_A_CROWD = 25;
/** So many of a crowd's tiles are kept for others than the hits. */
const LAST_FEW = 5;

const list = find("#wave");

/** @param {Shot} shot */
export function showWave(shot) {
  const round = shot.round || 1;
  const airborne = new Set(shot.phase === "rolling" ? shot.wave.map(({ seat }) => seat) : []);
  const tiles = /** @type {Tile[]} */ (
    shot.table.players.map((player) => tileOf(shot, round, player, airborne)).filter(Boolean)
  );
  const hits = tiles.filter(({ state }) => state === "hit");
  const others = tiles.filter(({ state }) => state !== "hit");
  const room = ROOMS.find((each) => tiles.length <= each);
  const rules = shot.table.roundRules(round);
  list.dataset.dice = String(rules.dice);
  if (!room && shot.table.real_dice && shot.table.teams.count > 1) {
    const teams = teamTiles(tiles, OF_A_CROWD);
    slide(list, teams, drawTeamTile);
    makeRoom(list, ROOMS.find((each) => teams.length <= each) || OF_A_CROWD);
  } else {
    slide(list, room ? hits.concat(others) : ofACrowd(shot, hits, others), (item, tile) => {
      item.className = tile.state;
      put(item, plate(tile.player), thrown(rules, tile));
    });
    makeRoom(list, room || OF_A_CROWD);
  }
  find("#stage").dataset.outcome = "";
  put(find("#thrower"), box("headline", headline(shot, hits.length, others)));
}

/**
 * @param {Shot} shot
 * @param {number} round
 * @param {Player} player
 * @param {Set<number>} airborne
 * @returns {Tile | null}
 */
function tileOf({ table, latest }, round, player, airborne) {
  const { seat } = player;
  const last = latest.get(seat);
  const play = last && last.round === round ? last : undefined;
  const turn = table.turns.get(seat);
  const score = player.scores[round - 1];
  if (airborne.has(seat)) return { seat, player, state: "rolling", play };
  if (turn && (turn.round === round || (table.now.overtime && round === table.round))) {
    return { seat, player, state: "waiting", play: turn.dice.length ? play : undefined };
  }
  if (score === null || (score === undefined && !play)) return null;
  // With real dice the cell may have been corrected since.
  const stands = play && (score === undefined || score === play.points) ? play : undefined;
  const hit = stands ? stands.hit : Boolean(score);
  return { seat, player, state: hit ? "hit" : "miss", play: stands };
}

/**
 * @param {Shot} shot
 * @param {Tile[]} hits
 * @param {Tile[]} others
 */
function ofACrowd({ latest }, hits, others) {
  const order = new Map(Array.from(latest.keys(), (seat, index) => [seat, index]));
  const fewAreLeft = others.filter(({ state }) => state === "waiting").length <= LAST_FEW;
  /** @param {Tile} tile */
  const recency = ({ seat, state, play }) => {
    if (state === "waiting" && fewAreLeft) return latest.size + 1;
    return state === "rolling" ? latest.size : play ? order.get(seat) || 0 : -1;
  };
  const first = currentPage(hits, OF_A_CROWD - LAST_FEW);
  const newest = others.sort((a, b) => recency(b) - recency(a) || a.seat - b.seat);
  const rest = newest.slice(0, OF_A_CROWD - first.length).sort((a, b) => a.seat - b.seat);
  return first.concat(rest);
}

/**
 * @param {{dice: number, points: number}} rules The round's.
 * @param {Tile} tile
 */
function thrown(rules, { state, play }) {
  const known = state !== "rolling" && play && play.dice;
  if (!known && state === "hit") {
    const points = rules.points;
    return box("thrown", points ? t("Hit! +{points}", { points }) : t("Hit!"));
  }
  const faces = known || Array(state === "miss" ? 0 : rules.dice).fill(0);
  const pair = play?.hit && play.pair;
  /** @type {HTMLElement[]} */
  const dice = faces.map(die);
  dice.forEach((each, index) => {
    each.classList.toggle("rolling", state === "rolling");
    each.classList.toggle("spare", Boolean(pair && !pair.includes(index + 1)));
  });
  return element("span", { class: "thrown dice" }, ...dice);
}

/**
 * @param {Shot} shot
 * @param {number} hits
 * @param {Tile[]} others
 */
function headline({ table, round }, hits, others) {
  const toCome = others.filter(({ state }) => state !== "miss").length;
  if (table.now.overtime && toCome) {
    return tn("{count} is catching up", "{count} are catching up", toCome);
  }
  if (toCome === hits + others.length)
    return toCome ? t("Everyone, throw!") : t("Everyone is away");
  if (toCome && table.teams.awaited) return waitingFor(table.teams.awaited);
  if (toCome) return tn("{count} still to throw", "{count} still to throw", toCome);
  const { target } = table.roundRules(round || 1);
  // Translators: So many players hit.
  return hits ? tn("{count} hit!", "{count} hits!", hits) : t("Nobody hit {target}", { target });
}
