// Decides when the room sees what. The show moves in beats: the throws that have come in tumble,
// and the table as it stood after them appears only once they land. Whatever arrives meanwhile
// makes up the next beat, of which one throw is shown, so a TV that falls behind skips ahead.
// Phones tell a build-up's result at a set time, so what is on the stage makes way for it.

import { BuildUps, FLIGHT_MS, landsAfterMs, tensionOf } from "../features/show/build-ups.js";

/** @import { News, Play, Table } from "../core/table.js" */
/** @import { Player, Turn } from "../core/types.js" */

/**
 * What is on the screen.
 * @typedef {object} Shot
 * @property {Table} table A snapshot, which knows nothing of dice that are still in the air.
 * @property {number | null} round The round on show, which the table may have left.
 * @property {"waiting" | "rolling" | "landed" | "opening"} phase
 * @property {{play: Play, player: Player} | null} spotlight The throw that has the large dice.
 * @property {Play[]} wave Without a spotlight, the plays that are rolling or have just landed.
 * @property {boolean} tallied The round on show was entered at once, with real dice.
 * @property {Turn} [turn] On a TV that plays, the open turn that it has in hand.
 * @property {Map<number, Play>} latest Each seat's last play that has landed, the newest last.
 */

/**
 * @typedef {object} Crew
 * @property {(shot: Shot) => void} draw
 * @property {(shot: Shot, ms: number) => Promise<void>} roll Resolves when the dice lie still.
 * @property {(shot: Shot) => void} land
 * @property {(shot: Shot) => void} open
 * @property {(player: Player) => boolean} playsHere Their throws always get the large dice.
 */

/** How long something stays up, in ms: at least, and if nothing else happens. */
const HOLDS = {
  miss: [500, 2200],
  hit: [1300, 3200],
  wave: [250, 2600],
  opening: [900, 2600],
  lastOpening: [1700, 3400],
};
/** A build-up that has to wait for the stage gives up no more than this share of its extra time. */
const SPARE = 0.6;
/** The least in which a die can tumble and settle. */
const SHORTEST_FLIGHT_MS = 450;

const NO_BUILD_UP = { start: Number.POSITIVE_INFINITY, landing: 0 };

export class Director {
  #crew;
  /** The table as it is now. @type {Table | null} */
  #live = null;
  /** @type {Shot | null} */
  #shot = null;
  /** Each seat's last play that has yet to be shown, the newest last. @type {Map<number, Play>} */
  #waiting = new Map();
  /** A round that was entered at once, and has yet to be shown. @type {number | null} */
  #tallied = null;
  /** Whether anything has happened that the next beat must show. */
  #behind = false;
  /** The last round that was opened. @type {number | null} */
  #opened = null;
  /** The table whose beats are being played. @type {Table | null} */
  #playing = null;
  #buildUps = new BuildUps();
  /** When a build-up that is waiting must be thrown, and land. */
  #due = NO_BUILD_UP;
  #hurry = () => {};

  /** @param {Crew} crew */
  constructor(crew) {
    this.#crew = crew;
  }

  /**
   * @param {Table} table
   * @param {News} news
   */
  take(table, { plays, seats, tallied, fresh }) {
    if (fresh || !this.#shot) {
      this.#cutTo(table, plays);
    } else {
      note(this.#waiting, plays);
      this.#tallied = tallied ?? this.#tallied;
      for (const play of plays) this.#expect(tensionOf(play, table));
      const { round, status } = this.#shot.table;
      const movedOn = table.round !== round || table.status !== status;
      if (plays.length || Object.keys(seats).length || movedOn) this.#behind = true;
      else if (!this.#behind && this.#shot.phase !== "rolling")
        this.#show({ table: table.snapshot() });
    }
    if (this.#behind) this.#catchUp(table);
  }

  /** @param {number} tension */
  #expect(tension) {
    if (!tension) return;
    const { stageFree, landing } = this.#buildUps.add(tension);
    const kept = tension > 1 ? (landsAfterMs(tension) - FLIGHT_MS) * (1 - SPARE) : 0;
    const start = Math.max(landing - FLIGHT_MS - kept, stageFree);
    this.#due = { start: Math.min(start, this.#due.start), landing };
  }

  redraw() {
    if (this.#live && this.#shot) this.#crew.draw(this.#shot);
  }

  stop() {
    this.#live = null;
  }

  /**
   * Drops whatever was being shown. Old plays are laid down without a sound.
   * @param {Table} table
   * @param {Play[]} plays
   */
  #cutTo(table, plays) {
    this.#live = table;
    this.#waiting.clear();
    this.#tallied = null;
    this.#buildUps = new BuildUps();
    this.#due = NO_BUILD_UP;
    this.#behind = table.round === 1 && !table.now.played && !plays.length;
    this.#opened = this.#behind ? null : table.round;
    this.#shot = { ...atRest(table.snapshot()), latest: note(new Map(), plays) };
    this.redraw();
  }

  /**
   * Plays beats until the screen is level with the table, or has cut to another.
   * @param {Table} live
   */
  async #catchUp(live) {
    this.#hurry();
    if (this.#playing === live) return;
    this.#playing = live;
    try {
      while (this.#behind && this.#live === live) await this.#beat(live);
    } finally {
      if (this.#playing === live) this.#playing = null;
    }
  }

  /** @param {Table} live */
  async #beat(live) {
    const table = live.snapshot();
    const plays = Array.from(this.#waiting.values());
    const tallied = this.#tallied;
    this.#waiting.clear();
    this.#tallied = null;
    this.#behind = false;
    if (plays.length) await this.#showThrows(live, table, plays);
    else if (tallied) await this.#showTally(table, tallied);
    if (this.#live !== live) return;

    const rest = atRest(this.#behind ? table : live.snapshot());
    const opens = rest.round !== null && rest.round > (this.#opened || 0);
    this.#opened = rest.round;
    // A round that the table is already well into goes without its opening.
    const isFresh = !table.now.played && this.#waiting.size < 2;
    if (opens && table.order !== "straight" && (isFresh || isLast(table))) {
      this.#crew.open(this.#show({ ...rest, phase: "opening" }));
      await this.#hold(isLast(table) ? HOLDS.lastOpening : HOLDS.opening);
      if (this.#live === live && !this.#behind) this.#show({ phase: "waiting" });
    } else if (!this.#waiting.size) {
      this.#show(rest);
    }
  }

  /**
   * @param {Table} live
   * @param {Table} table
   * @param {Play[]} plays
   */
  async #showThrows(live, table, plays) {
    const play = featured(plays, table, this.#crew.playsHere);
    const spotlight = play && { play, player: /** @type {Player} */ (table.rows.get(play.seat)) };
    const { round } = play || plays[plays.length - 1];
    const wave = play ? [] : plays;
    const full = landsAfterMs(play ? tensionOf(play, table) : 0);
    const left = this.#due.landing ? Math.floor(this.#due.landing - performance.now()) : full;
    this.#due = NO_BUILD_UP;
    const rolling = this.#show({ phase: "rolling", spotlight, wave, round, tallied: false });
    await this.#crew.roll(rolling, Math.max(Math.min(full, left), SHORTEST_FLIGHT_MS));
    if (this.#live !== live) return;
    note(/** @type {Shot} */ (this.#shot).latest, plays);
    this.#crew.land(this.#show({ phase: "landed", table: this.#behind ? table : live.snapshot() }));
    const endsRound = table.round !== round;
    if (play) await this.#hold(play.hit ? HOLDS.hit : HOLDS.miss);
    else await this.#hold(endsRound ? HOLDS.hit : HOLDS.wave);
  }

  /**
   * @param {Table} table
   * @param {number | null} round
   */
  #showTally(table, round) {
    this.#crew.land(this.#show({ ...atRest(table), round, phase: "landed", tallied: true }));
    return this.#hold(HOLDS.hit);
  }

  /** @param {Partial<Shot>} changes */
  #show(changes) {
    const shot = /** @type {Shot} */ ({ ...this.#shot, ...changes });
    this.#shot = shot;
    this.#crew.draw(shot);
    return shot;
  }

  /** @param {number[]} times */
  async #hold([least, most]) {
    const began = performance.now();
    let timer = 0;
    await new Promise((resolve) => {
      this.#hurry = () => {
        const end = Math.min(began + (this.#behind ? least : most), this.#due.start);
        clearTimeout(timer);
        timer = setTimeout(resolve, Math.max(end - performance.now(), 0));
      };
      this.#hurry();
    });
  }
}

/**
 * @param {Table} table
 * @returns {Omit<Shot, "latest">}
 */
function atRest(table) {
  return { table, round: table.round, phase: "waiting", spotlight: null, wave: [], tallied: false };
}

/**
 * @param {Map<number, Play>} bySeat
 * @param {Play[]} plays
 */
function note(bySeat, plays) {
  for (const play of plays) {
    bySeat.delete(play.seat);
    bySeat.set(play.seat, play);
  }
  return bySeat;
}

/** @param {Table} table */
const isLast = (table) => table.round === table.rules.rounds.length;

/**
 * The throw of a beat that gets the large dice: of several, one that the room would hate to miss.
 * @param {Play[]} plays
 * @param {Table} table
 * @param {Crew["playsHere"]} playsHere
 */
function featured(plays, table, playsHere) {
  /** @param {Play} play */
  const worth = (play) => (play.hit ? 4 : 0) + tensionOf(play, table);
  /** @param {Play} play */
  const catchesUp = ({ round }) => table.round !== null && round < table.round - 1;
  /** @param {Play} play */
  const isOwn = ({ seat }) => playsHere(/** @type {Player} */ (table.rows.get(seat)));
  const fit = plays.filter(
    (play) =>
      table.order !== "together" || tensionOf(play, table) || catchesUp(play) || isOwn(play),
  );
  return fit.length ? fit.reduce((a, b) => (worth(a) > worth(b) ? a : b)) : null;
}
