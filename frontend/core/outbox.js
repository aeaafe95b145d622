// Actions on their way. Each ends in exactly one outcome, also when its answer is lost.

import { Refusal, unreachable } from "./api.js";
import { platform } from "./platform.js";

/** @import { Table } from "./table.js" */
/** @import { Action, Answer } from "./types.js" */

/**
 * With an `answer` it was done, and the table shows it. A `refusal` means that it was not, and is
 * for people to read. With neither there is nothing to say: the table shows how things stand.
 * @typedef {{answer: Answer | null, refusal: Refusal | null}} Outcome
 */

/**
 * @typedef {object} Letter
 * @property {Action} action
 * @property {string | undefined} token
 * @property {number | null} sentAt The table's version when it was first sent.
 * @property {boolean} resent
 * @property {Answer | null} answer
 * @property {ReturnType<typeof setTimeout>} timer
 * @property {(outcome: Outcome) => void} resolve
 */

const UNSENT_MS = 3000;
// With no server nothing can be out of reach, but Python may have to start anew on a slow phone.
const WAKING_MS = 90000;
const UNANSWERED_MS = 30000;
// Refusals that only mean that somebody else, or the timer, was quicker.
const OVERTAKEN = ["out_of_turn", "no_change", "other_game", "game_over", "already_started"];
// These name the turn or the game that they are meant for, so a second one is refused.
const SAFE_TWICE = [
  "throw",
  "stand",
  "tally",
  "team-tally",
  "start",
  "rematch",
  "hand-over",
  "answer-task",
];
const NOTHING = { answer: null, refusal: null };

export class Outbox {
  /** @type {Map<number, Letter>} */
  letters = new Map();
  lastId = 0;

  /**
   * A tap that is repeated while the first still waits for a connection counts for nothing.
   * @param {Action} action
   * @param {string | undefined} token
   * @returns {Promise<Outcome>}
   */
  add(action, token) {
    const last = this.letters.get(this.lastId);
    if (last && last.sentAt === null && JSON.stringify(last.action) === JSON.stringify(action))
      return Promise.resolve(NOTHING);
    const id = ++this.lastId;
    return new Promise((resolve) => {
      const giveUp = () => this.settle(id, { answer: null, refusal: unreachable() });
      const timer = setTimeout(giveUp, platform.alone ? WAKING_MS : UNSENT_MS);
      const letter = { action, token, sentAt: null, resent: false, answer: null, timer, resolve };
      this.letters.set(id, letter);
    });
  }

  /**
   * Sends what waits. On a new socket, that includes what is unanswered and safe to send again.
   * @param {Table} table
   * @param {boolean} newSocket
   * @param {(text: string) => void} send
   */
  flush(table, newSocket, send) {
    for (const [id, letter] of this.letters) {
      const { action, token, sentAt } = letter;
      if (letter.answer || (sentAt !== null && !newSocket)) continue;
      if (sentAt === null) {
        letter.sentAt = table.version;
        clearTimeout(letter.timer);
        const giveUp = () => this.settle(id, { answer: letter.answer, refusal: null });
        letter.timer = setTimeout(giveUp, UNANSWERED_MS);
      } else if (sentAt === table.version || SAFE_TWICE.includes(action.type)) {
        letter.resent = true;
      } else {
        this.settle(id, NOTHING);
        continue;
      }
      send(JSON.stringify({ id, token, action }));
    }
  }

  /** @param {Answer & {id: number, status: number, error: string, message: string}} reply */
  takeReply(reply) {
    const letter = this.letters.get(reply.id);
    if (!letter) return;
    if (reply.status < 400) letter.answer = reply;
    else if (OVERTAKEN.includes(reply.error) || (letter.resent && reply.status > 404))
      this.settle(reply.id, NOTHING);
    else this.settle(reply.id, { answer: null, refusal: Refusal.of(reply.status, reply) });
  }

  /** Ends those whose effect a table at this version shows. @param {number} version */
  shown(version) {
    for (const [id, { answer }] of this.letters)
      if (answer && answer.version <= version) this.settle(id, { answer, refusal: null });
  }

  clear() {
    for (const [id, { answer }] of this.letters) this.settle(id, { answer, refusal: null });
  }

  /** @private @param {number} id @param {Outcome} outcome */
  settle(id, outcome) {
    const letter = /** @type {Letter} */ (this.letters.get(id));
    this.letters.delete(id);
    clearTimeout(letter.timer);
    letter.resolve(outcome);
  }
}
