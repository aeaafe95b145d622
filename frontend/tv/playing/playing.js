// The TV that plays. On the host's own screen, the show takes the moves of the seats that have no
// phone. A move is made for the table as the room sees it, which may be a moment behind.

import "./playing.css";
import { hostLinkToken, playPageUrl, runsPlayPage } from "../../browser/big-screen.js";
import { myTable, rememberTable } from "../../browser/my-tables.js";
import { Hand } from "../../play/hand.js";
import { pips } from "../../ui/dice/dice.js";
import { put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { wireKeys } from "../../ui/keys.js";
import { guardTaps, HAND_OVER_MS, STILL_FINGERS_MS } from "../../ui/taps.js";
import { Buttons } from "./buttons.js";
import { movesFor } from "./moves.js";
import { showPicker } from "./picker.js";

/** @import { Table } from "../../core/table.js" */
/** @import { TableLink } from "../../core/table-link.js" */
/** @import { Action, Player } from "../../core/types.js" */
/** @import { Shot } from "../director.js" */

const PROBLEM_MS = 8000;

/** The host's token, if this screen was asked to play and holds one. @param {string} code */
export function tokenToPlay(code) {
  if (!new URLSearchParams(location.hash.slice(1)).has("play")) return undefined;
  return hostLinkToken() || myTable(code).host || undefined;
}

export class Playing {
  isHost = true;
  hand;
  link;
  redraw;
  /** @type {Shot | null} */
  #shot = null;
  #buttons = new Buttons((act) => this.#press(act));
  /** When the next player may throw, or 0 if they may already. */
  #handsOverAt = 0;
  #handOverTimer = 0;
  #problemTimer = 0;

  /** @param {TableLink} link @param {() => void} redraw */
  constructor(link, redraw) {
    this.link = link;
    this.redraw = redraw;
    this.hand = new Hand(this, redraw);
    find("#screen").classList.add("playing");
    if (runsPlayPage())
      find("#leave").setAttribute("href", playPageUrl(link.code, hostLinkToken()));
    find("#stage").addEventListener("click", () => {
      const { turn, hasDice } = this.hand;
      if (turn && !hasDice && !this.table.real_dice) this.#press(() => this.hand.throw());
    });
    guardTaps();
    wireKeys();
  }

  /** The table that is on show. */
  get table() {
    return /** @type {Shot} */ (this.#shot).table;
  }

  /** @param {number} seat */
  row(seat) {
    return /** @type {Player} */ (this.table.rows.get(seat));
  }

  /** @param {Player} row */
  playsHere(row) {
    return !row.phone && !row.bot;
  }

  /** Sends an action, and shows why if it is refused. @param {Action} action */
  async act(action) {
    const { answer, refusal } = await this.link.act(action);
    if (refusal) this.complain(refusal.message);
    return answer !== null;
  }

  /** @param {string} message */
  complain(message) {
    put(find("#problem"), message);
    clearTimeout(this.#problemTimer);
    this.#problemTimer = setTimeout(() => put(find("#problem")), PROBLEM_MS);
  }

  /**
   * Takes in what the director shows, and gives it back with this screen's turn on the stage.
   * @param {Shot} shot
   * @returns {Shot}
   */
  follow(shot) {
    const before = this.#shot;
    this.#shot = shot;
    this.hand.update();
    const { table, spotlight } = shot;
    const { turn } = this.hand;
    if (table.status !== before?.table.status) rememberTable(table.code, { status: table.status });
    const hasJustLanded = before?.phase === "rolling" && shot.phase === "landed";
    const passesOn = spotlight && turn && turn.seat !== spotlight.player.seat;
    if (hasJustLanded && passesOn && this.playsHere(spotlight.player) && !table.real_dice)
      this.#handOverIn(HAND_OVER_MS);
    if (!turn || shot.tallied) return shot;
    return {
      ...shot,
      turn,
      round: spotlight || shot.phase === "opening" ? shot.round : turn.round,
    };
  }

  /** Draws the controls, once the scene is drawn. @param {Shot} shot */
  draw(shot) {
    const { table, spotlight, round } = shot;
    const { turn, hasDice } = this.hand;
    const showsOwnDice = !spotlight || spotlight.player.seat === turn?.seat;
    const picks = hasDice && showsOwnDice && !this.#isBusy && !table.real_dice;
    showPicker(picks ? this.hand : null, this.redraw);
    put(find("#pips"), pips(round ? table.roundRules(round).target : 0));
    // Rematch waits until the last throw has been shown, and the podium revealed.
    const { scene, hiding } = find("#screen").dataset;
    const isEnding = scene === "game" ? !table.running : hiding !== undefined;
    const resting = this.#isBusy || this.#handsOverAt > 0;
    this.#buttons.show(isEnding ? [] : movesFor(this), resting, [turn, picks, table.status]);
  }

  /** Whether dice are in the air, or the table has moved on from the turn that is on show. */
  get #isBusy() {
    const { phase, spotlight } = /** @type {Shot} */ (this.#shot);
    const { turn, resting } = this.hand;
    const isStale = turn !== null && this.link.table?.turns.get(turn.seat) !== turn;
    return resting || isStale || (phase === "rolling" && spotlight !== null);
  }

  /** @param {() => unknown} act */
  #press(act) {
    if (this.#handsOverAt) this.#handOverIn(STILL_FINGERS_MS);
    else if (!this.#isBusy) act();
  }

  /** @param {number} ms */
  #handOverIn(ms) {
    this.#handsOverAt = Math.max(this.#handsOverAt, performance.now() + ms);
    clearTimeout(this.#handOverTimer);
    this.#handOverTimer = setTimeout(() => {
      this.#handsOverAt = 0;
      this.redraw();
    }, this.#handsOverAt - performance.now());
  }
}
