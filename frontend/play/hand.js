// The turn that this device is playing, and what has been picked or entered for it so far.

import { t, tc, tn } from "../core/words.js";
import { TUMBLE_MS } from "../ui/dice/dice.js";

/** @import { Mark, Player, Stand, Throw, Turn } from "../core/types.js" */

/**
 * What a hand needs of its page, which is the play page or a TV that plays.
 * @typedef {Pick<import("./session.js").Session, "table" | "isHost" | "row" | "playsHere" | "act">}
 *   Session
 */

/**
 * @typedef {Omit<Throw, "seat" | "round"> | Omit<Stand, "seat" | "round">
 *   | Omit<Mark, "seat" | "round">} Move
 */

export class Hand {
  /** All the open turns that this device may play. @type {Turn[]} */
  turns = [];
  /** The one that it is on. @type {Turn | null} */
  turn = null;
  /** Positions of the dice to throw again. @type {number[]} */
  picked = [];
  /** Real dice: the faces tapped so far. @type {number[]} */
  entered = [];
  /** True just after a throw, when another press is taken for the same one twice. */
  resting = false;
  #session;
  #redraw;
  /** @type {Turn | null} */
  #chosen = null;
  /** @type {Turn | null} */
  #standingInFor = null;
  #key = "";

  /** @param {Session} session @param {() => void} redraw */
  constructor(session, redraw) {
    this.#session = session;
    this.#redraw = redraw;
  }

  /** Whether the turn was asked for by name, and has not just come round. */
  get isChosen() {
    return this.#chosen !== null;
  }

  /** Whether dice lie there that may be thrown again. */
  get hasDice() {
    return Boolean(this.turn?.dice.length);
  }

  /** Whether none of those dice can hit, so that all that is left is to end the turn. */
  get isHopeless() {
    return Boolean(this.turn && this.#session.row(this.turn.seat).hopeless);
  }

  /** Whether the big button has something to do. After a miss, dice must be picked first. */
  get mayThrow() {
    return this.turn !== null && (!this.hasDice || this.picked.length > 0 || this.isHopeless);
  }

  /** What the big button says during the turn. */
  get label() {
    const { turn, picked } = this;
    if (this.isHopeless) return t("End the turn");
    if (picked.length)
      return tn("Throw {count} die again", "Throw {count} dice again", picked.length);
    if (turn?.dice.length) return tn("Tap {count} die", "Tap up to {count} dice", turn.may_reroll);
    return tc("verb", "Throw");
  }

  update() {
    const { table } = this.#session;
    const before = this.turn;
    const stoodIn = this.#standingInFor;
    if (stoodIn && table.turns.get(stoodIn.seat)?.round !== stoodIn.round)
      this.#standingInFor = null;
    this.turns = table.players
      .filter((row) => !table.now.held && table.turns.has(row.seat) && this.plays(row))
      .map((row) => /** @type {Turn} */ (table.turns.get(row.seat)));
    const chosen = this.turns.find((turn) => this.#staysWith(turn));
    if (!chosen) this.#chosen = null;
    this.turn =
      chosen ?? this.turns.find(({ seat }) => table.awaits(seat)) ?? this.turns[0] ?? null;
    const key = JSON.stringify([table.game, this.turn]);
    if (key !== this.#key) [this.#key, this.picked, this.entered] = [key, [], []];
    // A tap that just lost to the timer must not throw for the next player.
    const passedOn = before && this.turn && this.turn.seat !== before.seat;
    if (
      passedOn &&
      !chosen &&
      table.settings.turn_seconds &&
      !table.settings.paused &&
      !this.resting
    )
      this.#rest();
  }

  /** Someone who is catching up keeps the dice until they are level. @param {Turn} turn */
  #staysWith({ seat, round }) {
    if (seat !== this.#chosen?.seat) return false;
    return round === this.#chosen.round || this.#session.row(seat).behind;
  }

  /** With real dice the host keeps everyone's score. @param {Player} row */
  plays(row) {
    const { table, isHost } = this.#session;
    return (
      (this.#session.playsHere(row) && !row.autoplay) ||
      row.seat === this.#standingInFor?.seat ||
      (isHost && table.real_dice && !row.bot)
    );
  }

  /** Takes up a seat's open turn. The host can so stand in for a phone. @param {number} seat */
  choose(seat) {
    this.#chosen = this.#session.table.turns.get(seat) ?? null;
    if (!this.plays(this.#session.row(seat))) this.#standingInFor = this.#chosen;
    this.update();
  }

  /** Goes back to the turn that comes next by itself. */
  letGo() {
    this.#chosen = null;
    this.update();
  }

  /** Picks a die up or puts it back. One too many puts back the first. @param {number} position */
  toggle(position) {
    if (!this.turn?.dice.length || this.isHopeless) return;
    const others = this.picked.filter((each) => each !== position);
    const picked = others.length < this.picked.length ? others : [...others, position];
    this.pick(picked.slice(-this.turn.may_reroll));
  }

  /** @param {number[]} positions */
  pick(positions) {
    this.picked = positions;
    this.entered = [];
  }

  /** The dice that lie there, with the new faces that have been entered for those picked up. */
  faces() {
    const inOrder = [...this.picked].sort();
    const lying = this.turn?.dice ?? [];
    return lying.map((face, index) => this.entered[inOrder.indexOf(index + 1)] ?? face);
  }

  /** Sends an action for the turn, and tells whether it was done. @param {Move} move */
  async play(move) {
    if (!this.turn) return false;
    return this.#session.act({ seat: this.turn.seat, round: this.turn.round, ...move });
  }

  /** Throws, or ends a hopeless turn. While the dice tumble, another press counts for nothing. */
  throw() {
    const { turn, picked, hasDice, isHopeless } = this;
    if (!turn || this.resting || !this.mayThrow) return;
    const reroll = hasDice ? picked : undefined;
    this.#rest(
      isHopeless
        ? this.play({ type: "stand" })
        : this.play({ type: "throw", throw: turn.throw, reroll }),
    );
    this.#redraw();
  }

  /** @param {Promise<unknown>} [work] */
  async #rest(work) {
    this.resting = true;
    await Promise.all([work, new Promise((resolve) => setTimeout(resolve, TUMBLE_MS))]);
    this.resting = false;
    this.#redraw();
  }
}
