// What comes next: who throws, what is at stake in a wave, the countdown and the pause.

import { number, tn } from "../../core/words.js";
import { stakeLine } from "../../features/show/commentary.js";
import { element } from "../../ui/dom.js";
import { put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { avatar, nameplate } from "../../ui/players.js";
import { isolated, say } from "../../ui/say.js";
import { currentPage } from "../paging.js";
import { write } from "../parts.js";

/** @import { Table } from "../../core/table.js" */
/** @import { Shot } from "../director.js" */

const TICK_MS = 200;
const URGENT_SECONDS = 5;
const PICTURES = 5;

const countdown = find("#countdown");
/** When the server will next throw for somebody. @type {number | null} */
let deadline = null;

/**
 * @param {Shot} shot
 * @param {boolean} isWave
 */
export function showCues(shot, isWave) {
  const { table, phase } = shot;
  const isCurrent = shot.round === table.round;
  write("#up-next", isWave && !shot.tallied ? (isCurrent ? atStake(table) : "") : upNext(shot));
  write("#hits", ...hits(shot));
  find("#paused").hidden = !table.settings.paused;
  const isAwaited = phase === "waiting" || (isWave && isCurrent);
  const clocks = isAwaited ? Array.from(table.turns.keys(), (seat) => table.secondsLeft(seat)) : [];
  const running = /** @type {number[]} */ (clocks.filter((seconds) => seconds !== null));
  deadline = running.length ? Date.now() + 1000 * Math.min(...running) : null;
  tick();
}

/** @param {Shot} shot */
function upNext({ table, spotlight, turn }) {
  const { next } = table.now;
  const thrower = turn || table.now.thrower;
  const onStage = spotlight ? spotlight.player : thrower;
  const player = thrower && onStage && thrower.seat !== onStage.seat ? thrower : next;
  const row = player && onStage && player.seat !== onStage.seat && table.rows.get(player.seat);
  return row ? say("Next: {player}", { player: nameplate(row) }) : "";
}

/** @param {Table} table */
function atStake(table) {
  const [stake] = currentPage(table.show.stakes, 1);
  const turn = stake && table.turns.get(stake.seat);
  const row = stake && table.rows.get(stake.seat);
  if (!turn || !row) return "";
  // Translators: {stake} is a line such as “7 for the win”.
  return say("{name}: {stake}", { name: isolated(row.name), stake: stakeLine(turn.target, stake) });
}

/** @param {Shot} shot */
function hits({ table, round }) {
  const inPlayoff = (round || 0) > table.rules.rounds.length;
  const rows = table.players.filter((row) =>
    inPlayoff ? Boolean(row.contender) : row.scores[(round || 0) - 1],
  );
  if (!rows.length || (table.order === "straight" && !inPlayoff)) return [];
  const words = inPlayoff
    ? tn("{count} is still in", "{count} are still in", rows.length)
    : // Translators: So many players have hit in this round.
      tn("{count} hit this round", "{count} hits this round", rows.length);
  return [element("b", {}, words), ...(rows.length <= PICTURES ? rows.map(avatar) : [])];
}

function tick() {
  countdown.hidden = deadline === null;
  if (deadline === null) return;
  const seconds = Math.max(Math.ceil((deadline - Date.now()) / 1000), 0);
  countdown.classList.toggle("urgent", seconds <= URGENT_SECONDS);
  put(countdown, number(seconds));
}

setInterval(tick, TICK_MS);
