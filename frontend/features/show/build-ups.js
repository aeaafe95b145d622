// When a throw with a build-up lands. The TV makes room to land it by then, and no phone tells its
// result before then. Both hear the same plays, so they agree without a word between them.

/** @import { Play } from "../../core/table.js" */

/** How long the TV's large dice take to land. */
export const FLIGHT_MS = 900;
/** Between the landing of one build-up and the throw of the next. */
export const BREATH_MS = 500;
/** By the tension of a throw's stake: how long after the others its last die lands. */
const LATE_MS = [0, 400, 1400, 2400];
/** When everyone throws at once, a throw of less tension is only part of the wave. */
const SPOTLIGHT_TENSION = 2;

/** @param {number} tension */
export const landsAfterMs = (tension) => FLIGHT_MS + LATE_MS[tension];

/**
 * From 1 to 3, or 0 for a throw with no build-up.
 * @param {Play} play
 * @param {{order: string}} table
 */
export function tensionOf({ stake }, { order }) {
  return stake && (order !== "together" || stake.tension >= SPOTLIGHT_TENSION) ? stake.tension : 0;
}

export class BuildUps {
  /** The landings to come, in order. @type {number[]} */
  #landings = [];

  /** How long until the last build-up has landed; 0 if none is in the air. */
  get msLeft() {
    return Math.max(0, ...this.#landings.map((at) => at - performance.now()));
  }

  /**
   * Takes in a throw that has just arrived, and gives the times from which it can be thrown, and
   * at which it lands.
   * @param {number} tension Not 0.
   */
  add(tension) {
    const now = performance.now();
    const toCome = this.#landings.filter((at) => at > now);
    const stageFree = toCome.length ? toCome[0] + BREATH_MS : now;
    const landing = Math.max(now + landsAfterMs(tension), stageFree + FLIGHT_MS, ...toCome);
    this.#landings = toCome.includes(landing) ? toCome : toCome.concat(landing);
    return { stageFree, landing };
  }
}
