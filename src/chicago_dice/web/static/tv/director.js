// Decides when the room sees what. The screen moves in beats: the throws that have come in tumble
// together, and the table as it stood after them appears only once they land. Whatever arrives
// meanwhile makes up the next beat, so the screen is never more than two beats behind.

import { Moment } from "./moment.js";

// The least time between two beats: after dice, long enough to see how they fell.
const GLANCE_MS = 300;
const BREATH_MS = 100;
// How long a round stays up after its last throw, unless somebody throws sooner.
const LINGER_MS = 2400;
const PLAYS_A_BEAT = 200;

const rest = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** `show(moment, round)` draws the screen. `round` may be one that the table has just left. */
export class Director {
  constructor(throws, chances, show) {
    this.throws = throws;
    this.chances = chances;
    this.show = show;
    this.table = null;
    this.waiting = [];
  }

  take(table, { plays, fresh }) {
    this.table = table;
    if (fresh) {
      this.waiting = [];
      this.tumbling = false;
      this.moment = new Moment(table, this.chances);
      this.throws.restore(plays, this.moment);
      this.linger(null);
    } else {
      this.waiting = this.waiting.concat(plays).slice(-PLAYS_A_BEAT);
      this.catchUp();
    }
  }

  /** Plays beats until the screen is level with the table. */
  async catchUp() {
    this.behind = true;
    if (this.busy) return;
    this.busy = true;
    try {
      while (this.behind && this.table) {
        this.behind = false;
        await rest(await this.beat());
      }
    } finally {
      this.busy = false;
    }
  }

  redraw() {
    if (this.table && !this.tumbling) this.show(this.moment, this.lingering || this.moment.round);
  }

  stop() {
    this.table = null;
  }

  /** Gives the time to rest before the next. */
  async beat() {
    const { table, moment: before } = this;
    const moment = new Moment(table, this.chances);
    const plays = this.waiting.length ? this.waiting.splice(0) : moment.talliedSince(before);
    if (!plays.length) {
      this.moment = moment;
      if (moment.round === before.round) this.redraw();
      else this.linger(null);
      return BREATH_MS;
    }
    this.linger(null);
    this.tumbling = true;
    await this.throws.tumble(plays, moment);
    if (this.table !== table) return 0;
    this.tumbling = false;
    this.moment = moment;
    this.throws.land(moment);
    this.linger(moment.round === before.round ? null : plays[plays.length - 1].round);
    return GLANCE_MS;
  }

  /** Keeps a finished round on the screen for a while, or with null goes to the table's own. */
  linger(round) {
    clearTimeout(this.lingerTimer);
    this.lingering = round;
    if (round) this.lingerTimer = setTimeout(() => this.linger(null), LINGER_MS);
    this.redraw();
  }
}
