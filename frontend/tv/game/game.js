// A game in play: one throw in the spotlight or the room's wave, beside the standings.

import { tensionOf } from "../../features/show/build-ups.js";
import { burst, shower } from "../../ui/celebration.js";
import { throwCubes } from "../../ui/dice/cubes.js";
import { TUMBLE_MS } from "../../ui/dice/dice.js";
import { prefersStillness } from "../../ui/dom.js";
import { find } from "../../ui/find.js";
import { drumRoll, sound } from "../speaker.js";
import { showCues } from "./cues.js";
import { showRound } from "./round.js";
import { showSpotlight } from "./spotlight.js";
import { showStandings } from "./standings.js";
import { showWave } from "./wave.js";

/** @import { Shot } from "../director.js" */

/** In a larger wave there is nearly always a hit, and the confetti would never clear. */
const CONFETTI_UP_TO = 12;

const stage = find("#stage");

/** @param {Shot} shot */
export function showGame(shot) {
  const { table, spotlight, phase } = shot;
  const isForAll = shot.tallied || table.order === "together" || table.now.overtime;
  const isWave = isForAll && !spotlight && !shot.turn;
  const tension = spotlight && phase === "rolling" ? tensionOf(spotlight.play, table) : 0;
  find("#screen").dataset.tension = String(tension);
  stage.dataset.phase = phase;
  stage.dataset.view = isWave ? "wave" : "spotlight";
  showRound(shot);
  if (isWave) showWave(shot);
  else showSpotlight(shot);
  showCues(shot, isWave);
  showStandings(shot);
}

/**
 * Resolves when the dice lie still. Nothing says yet what they are worth.
 * @param {Shot} shot
 * @param {number} ms How long the large dice fly.
 */
export async function roll({ table, spotlight, wave, latest }, ms) {
  if (!(spotlight ? [spotlight.play] : wave).some((play) => play.dice)) return;
  sound("roll");
  if (!spotlight) {
    await new Promise((resolve) => setTimeout(resolve, prefersStillness() ? 0 : TUMBLE_MS));
    return;
  }
  const { play } = spotlight;
  const tension = tensionOf(play, table);
  if (tension) drumRoll(tension, ms);
  // The dice that were kept lie still only if the room saw them land.
  const before = latest.get(play.seat);
  const follows = before && before.round === play.round && before.throw === (play.throw || 0) - 1;
  const options = { reroll: follows ? play.reroll : [], ms, onLanding: () => sound("thud") };
  await throwCubes(find("#cubes"), play.dice || [], options);
}

/** @param {Shot} shot */
export function land({ table, round, spotlight, wave, tallied }) {
  if (spotlight) {
    const { hit, moments = [], throws_left } = spotlight.play;
    const isGreat = hit && tensionOf(spotlight.play, table) > 1;
    if (hit) burst(find("#cubes"));
    if (isGreat) shower();
    if (hit) sound(isGreat ? "cheer" : "hit");
    else if (!throws_left) sound(moments.length ? "near" : "miss");
    return;
  }
  const scored = tallied && table.players.some(({ scores }) => scores[(round || 0) - 1]);
  if (scored || wave.some((play) => play.hit)) {
    sound("hit");
    if (tallied || table.standings.count <= CONFETTI_UP_TO) burst(find("#wave"));
  }
}

/** @param {Shot} shot */
export function open({ table }) {
  sound((table.round || 0) >= table.rules.rounds.length ? "last-round" : "turn");
}
