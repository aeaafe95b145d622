// One player and the large dice: what is at stake before the throw, and what came of it after.

import { throwCount } from "../../core/wording/rules.js";
import { number, t } from "../../core/words.js";
import { momentLine, stakeLine, verdict } from "../../features/show/commentary.js";
import { layCubes } from "../../ui/dice/cubes.js";
import { element, fill } from "../../ui/dom.js";
import { put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { avatar, tint } from "../../ui/players.js";
import { box, plate, write } from "../parts.js";

/** @import { Play, Table } from "../../core/table.js" */
/** @import { Player, Turn } from "../../core/types.js" */
/** @import { Shot } from "../director.js" */

const stage = find("#stage");
const cubes = find("#cubes");

/** What lies in the tray, so that it is not laid twice. */
let lying = "";

/** @param {Shot} shot */
export function showSpotlight(shot) {
  const { table, spotlight, phase } = shot;
  const turn = shot.turn || (table.now.thrower && table.turns.get(table.now.thrower.seat));
  const player = spotlight ? spotlight.player : turn && table.rows.get(turn.seat);
  stage.dataset.outcome = spotlight && phase === "landed" && spotlight.play.hit ? "hit" : "";
  put(find("#thrower"), player ? plate(player) : box("headline", t("Everyone is away")));
  if (player) tint(stage, player);
  if (spotlight && phase === "rolling") showRolling(table, spotlight.play);
  else if (spotlight) showLanded(table, spotlight.play, spotlight.player);
  else if (turn) showWaiting(table, turn);
  else clear();
}

/**
 * @param {Table} table
 * @param {Turn} turn
 */
function showWaiting(table, turn) {
  lay(turn.dice.length ? turn.dice : Array(table.roundRules(turn.round).dice).fill(0));
  const stake = table.show.stakes.find(({ seat }) => seat === turn.seat);
  const { target } = turn;
  const { hopeless } = /** @type {Player} */ (table.rows.get(turn.seat));
  write(
    "#call",
    hopeless ? t("No throw can make {target} now.", { target }) : stakeLine(target, stake),
  );
  remark(table, turn);
}

/**
 * @param {Table} table
 * @param {Play} play
 */
function showRolling(table, play) {
  lying = "";
  write("#call", stakeLine(table.roundRules(play.round).target, play.stake));
  remark(table, play);
}

/**
 * @param {Table} table
 * @param {Play} play
 * @param {Player} player
 */
function showLanded(table, play, player) {
  const { dice, pair = [], hit, moments = [] } = play;
  if (dice) {
    lay(dice, hit ? pair : []);
  } else if (lying !== `seat ${player.seat}`) {
    lying = `seat ${player.seat}`;
    cubes.dataset.count = "1";
    fill(cubes, avatar(player));
  }
  const faces = dice ? pair.map((position) => dice[position - 1]) : [];
  const sum = `${faces.join(" + ")} = ${number(faces.reduce((a, b) => a + b, 0))}`;
  const working = faces.length > 1 ? [element("bdi", { class: "sum", dir: "ltr" }, sum), " "] : [];
  write("#call", ...working, element("b", { class: "verdict" }, verdict(play)));
  remark(table, play, moments.map(momentLine));
}

function clear() {
  lay([]);
  write("#call");
  write("#remarks");
}

/**
 * Says the `moments`, or else which of a turn's throws this is.
 * @param {Table} table
 * @param {Play | Turn} onStage
 * @param {string[]} [moments]
 */
function remark(table, { round, throw: thrown }, moments = []) {
  const { rerolls } = table.roundRules(round);
  const count = thrown && rerolls.length ? [throwCount(table, thrown, rerolls.length + 1)] : [];
  const lines = moments.length ? moments : count;
  write("#remarks", ...lines.map((line) => element("b", {}, line)));
}

/**
 * @param {number[]} faces
 * @param {number[]} [pair]
 */
function lay(faces, pair = []) {
  const wanted = JSON.stringify([faces, pair]);
  if (wanted !== lying) layCubes(cubes, faces, pair);
  lying = wanted;
}
