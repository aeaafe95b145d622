// When the room learns who has won. The TV reveals its podium by then, and while a TV is watching
// no phone names the winner before then. Both work it out from the same message.

import { BuildUps, FLIGHT_MS, tensionOf } from "./build-ups.js";

/** @import { News, Table } from "../../core/table.js" */

/** The longest that the TV stays on a game's last throw. */
const LAST_THROW_MS = 3200;
const STEP_MS = 1400;
const WINNER_MS = 2200;

/** How long the TV keeps a step of the podium secret. @param {{place: number}} step */
export const secretMs = ({ place }) => (place === 1 ? WINNER_MS : STEP_MS);

/** @param {{place: number}[]} steps */
export const revealMs = (steps) => steps.reduce((sum, step) => sum + secretMs(step), 0);

/** The evening's podium, or else the game's. A game that is struck out has none to reveal. */
export function stepsToReveal(/** @type {Table} */ { evening, result }) {
  if (evening.podium.length) return evening.podium;
  return result && !evening.struck ? result.podium : [];
}

export class Suspense {
  #buildUps = new BuildUps();
  #wasRunning = false;
  #wasCrowned = false;
  #until = 0;

  /** How long until the winner is named; 0 if nobody is waiting for that. */
  get msLeft() {
    return Math.max(this.#until - performance.now(), 0);
  }

  /** Takes in a message of the feed. @param {Table} table @param {News} news */
  take(table, { fresh, plays, tallied, onTv }) {
    for (const play of fresh ? [] : plays) {
      const tension = tensionOf(play, table);
      if (tension) this.#buildUps.add(tension);
    }
    const steps = stepsToReveal(table);
    const crowned = table.evening.podium.length > 0;
    const isNews = this.#wasRunning || plays.length > 0 || (crowned && !this.#wasCrowned);
    if (fresh || !steps.length) {
      this.#until = 0;
    } else if (onTv && isNews) {
      const landing = plays.length ? Math.max(this.#buildUps.msLeft, FLIGHT_MS) : 0;
      const pause = plays.length || tallied ? LAST_THROW_MS : 0;
      this.#until = performance.now() + landing + pause + revealMs(steps);
    }
    this.#wasRunning = table.running;
    this.#wasCrowned = crowned;
  }
}
