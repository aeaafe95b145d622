// Which throw is on show, and its moment: the dice tumble, land, and linger before the page moves on.

import { BREATH_MS, BuildUps, tensionOf } from "../../features/show/build-ups.js";
import { burst } from "../../ui/celebration.js";
import { rollDice, showDice } from "../../ui/dice/dice.js";
import { find } from "../../ui/find.js";
import { play as sound } from "../../ui/sound.js";
import { HAND_OVER_MS, STILL_FINGERS_MS } from "../../ui/taps.js";

/** @import { News, Play } from "../../core/table.js" */
/** @import { Hand } from "../hand.js" */
/** @import { Session } from "../session.js" */

/** @typedef {Play & {thrownAgain: number[]}} Shown With the faces that were picked up for it. */

const LINGER_MS = 1400;

export class Reveal {
  /** @type {Shown | null} */
  play = null;
  tumbling = false;
  #lingering = false;
  #lingersUntil = 0;
  #session;
  #hand;
  #redraw;
  #timer = 0;
  #buildUps = new BuildUps();
  /** The round of the build-up that is in the air, whoever threw it; or 0. */
  #hushedRound = 0;
  #hushTimer = 0;
  /** Whether the tray is taken by a build-up, and the throw that waits for it. */
  #building = false;
  /** @type {Shown | null} */
  #queued = null;
  /** Each seat's last play. With real dice it may have been undone. @type {Map<number, Shown>} */
  #latest = new Map();

  /** @param {Session} session @param {Hand} hand @param {() => void} redraw */
  constructor(session, hand, redraw) {
    this.#session = session;
    this.#hand = hand;
    this.#redraw = redraw;
  }

  /** The play on whose round and dice the page lingers, unless the device is busy with the next. */
  get moment() {
    const busy = this.#hand.hasDice || this.#hand.entered.length > 0;
    return this.#lingering && !busy ? this.play : null;
  }

  /** Whether one player's dice are still the moment, and the next turn is another's on this device. */
  get isHandingOver() {
    const play = this.tumbling ? this.play : this.moment;
    return play !== null && this.#passesOn(play);
  }

  /** Takes a tap that came during the hand-over, which then waits until the tapping has stopped. */
  putOffHandOver() {
    const endsTooSoon = this.#lingersUntil < performance.now() + STILL_FINGERS_MS;
    if (this.#lingering && endsTooSoon) this.#linger(STILL_FINGERS_MS);
  }

  /**
   * What must not be drawn yet, since it would give a throw away. Those who throw all at once play
   * on through another's build-up, unless it has ended the round.
   * @returns {"anything" | "scores" | null}
   */
  get withheld() {
    if (this.tumbling) return "anything";
    if (!this.#hushedRound) return null;
    const { order, round } = this.#session.table;
    return order === "together" && round === this.#hushedRound ? "scores" : "anything";
  }

  /** Takes in a message of the feed. @param {News} news */
  take({ plays, seats, fresh }) {
    if (fresh) this.#forget();
    else for (const play of plays) this.#hushFor(play);
    const newestFirst = plays.map((play) => this.#note(play)).reverse();
    // With real dice, a row that changes without a play may have made the last one untrue.
    const doubtful =
      this.#session.table.real_dice && Object.keys(seats).length > 0 && !plays.length;
    if (fresh || doubtful) this.#settle(newestFirst[0] ?? null);
    const featured = !fresh && newestFirst.find((play) => this.#deservesTheStage(play));
    if (featured) this.#present(featured);
    else this.#redraw();
  }

  /**
   * The throw that this play or open turn follows on from, or null if that is not known.
   * @param {{seat: number, round: number, throw?: number}} next
   */
  throwBefore(next) {
    const last = this.#latest.get(next.seat);
    return last?.throw && last.round === next.round && last.throw + 1 === next.throw ? last : null;
  }

  #forget() {
    this.#latest.clear();
    this.#buildUps = new BuildUps();
    this.#hushedRound = 0;
  }

  /** @param {Play} play */
  #hushFor(play) {
    const tension = tensionOf(play, this.#session.table);
    if (!tension) return;
    this.#buildUps.add(tension);
    this.#hushedRound ||= play.round;
    clearTimeout(this.#hushTimer);
    this.#hushTimer = setTimeout(() => {
      this.#hushedRound = 0;
      this.#redraw();
    }, this.#buildUps.msLeft);
  }

  /** @param {Play} play */
  #note(play) {
    const before = this.throwBefore(play)?.dice;
    const thrownAgain = before ? (play.reroll ?? []).map((position) => before[position - 1]) : [];
    const shown = { ...play, thrownAgain };
    this.#latest.set(play.seat, shown);
    return shown;
  }

  /** @param {Play} play */
  #deservesTheStage(play) {
    const { table, localPlayers } = this.#session;
    if (this.#isOwn(play)) return true;
    if (this.#hand.hasDice) return false;
    return table.order !== "together" || !(localPlayers.length || this.tumbling || this.#lingering);
  }

  /** @param {Play} play */
  #isOwn({ seat }) {
    const row = this.#session.table.rows.get(seat);
    return row !== undefined && (this.#hand.plays(row) || this.#session.playsHere(row));
  }

  /** @param {Play} play */
  #passesOn(play) {
    const { turn } = this.#hand;
    const isAnothers = turn !== null && turn.seat !== play.seat;
    return isAnothers && !this.#session.table.real_dice && this.#isOwn(play);
  }

  // A throw that comes while another tumbles lands at once, so that a quick table is never kept
  // waiting. But a build-up is never cut short, and what comes during it waits.
  async #present(/** @type {Shown} */ play) {
    const { table } = this.#session;
    if (this.#building) {
      this.#queued = play;
      return;
    }
    const own = this.#isOwn(play);
    const byBot = Boolean(table.rows.get(play.seat)?.bot);
    const waits = tensionOf(play, table) || (table.order !== "together" && this.#hushedRound);
    const buildUpMs = waits ? this.#buildUps.msLeft : 0;
    const tumbles = play.dice && (!table.real_dice || byBot) && (!this.tumbling || buildUpMs);
    this.#settle(play);
    if (tumbles) {
      this.tumbling = true;
      this.#building = buildUpMs > 0;
      find("#landing").classList.add("tumbling");
      if (own || table.isWhole) sound("roll");
      await rollDice(find("#tray"), play.dice, play.reroll, buildUpMs);
      if (this.play !== play) return;
    }
    const next = this.#queued;
    this.#settle(play);
    // Whoever is up next on another device is not kept waiting for their own turn.
    const passesOn = this.#passesOn(play);
    this.#lingering = passesOn || (Boolean(play.dice) && (own || byBot || !this.#hand.turn));
    this.#queued = next;
    this.#linger(next ? BREATH_MS : passesOn ? HAND_OVER_MS : LINGER_MS);
    this.#redraw();
    if (own || table.isWhole) sound(play.hit ? "hit" : play.throws_left ? "pick" : "miss");
    if (play.hit && (own || (table.isWhole && this.#lingering))) burst(find("#landing"));
  }

  /** @param {number} ms */
  #linger(ms) {
    clearTimeout(this.#timer);
    this.#lingersUntil = performance.now() + ms;
    this.#timer = setTimeout(() => {
      this.#lingering = false;
      if (this.#queued) this.#present(this.#queued);
      else this.#redraw();
    }, ms);
  }

  /** @param {Shown | null} play */
  #settle(play) {
    if (this.tumbling) showDice(find("#tray"), []);
    clearTimeout(this.#timer);
    find("#landing").classList.remove("tumbling");
    this.play = play;
    this.tumbling = false;
    this.#lingering = false;
    this.#building = false;
    this.#queued = null;
  }
}
