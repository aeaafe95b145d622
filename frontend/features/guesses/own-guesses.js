// The guesses of this device's player. No feed carries them, so the device asks with its token.

import { complain } from "../../play/notice.js";

/** @import { Table } from "../../core/table.js" */
/** @import { Range } from "../../core/types.js" */
/** @import { Page } from "../../play/types.js" */

export class OwnGuesses {
  /** By round, as the server has them. @type {Record<number, Range>} */
  #saved = {};
  /** The latest guess, while it is on its way. @type {{round: number, hits: Range} | null} */
  #sent = null;
  /** The table and the seat for which the server was last asked. @type {Table | null} */
  #table = null;
  #seat = 0;
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
  }

  /** @param {number} round @returns {Range | undefined} */
  about(round) {
    return this.#sent?.round === round ? this.#sent.hits : this.#saved[round];
  }

  /**
   * A table is a new object after a reload, a lost connection, new rules and a rematch.
   * @param {Table} table @param {number} seat
   */
  follow(table, seat) {
    if (table === this.#table && seat === this.#seat) return;
    if (table.game !== this.#table?.game || seat !== this.#seat) this.#saved = {};
    [this.#table, this.#seat] = [table, seat];
    this.#recall();
  }

  /** It shows at once, and is taken back if the server refuses it. @param {number} round @param {Range} hits */
  async make(round, hits) {
    const { session, redraw } = this.#page;
    const guess = { round, hits };
    this.#sent = guess;
    const { answer, refusal } = await session.send({ type: "guess", seat: this.#seat, ...guess });
    if (refusal) complain(refusal.message);
    if (answer) this.#saved[round] = hits;
    else if (!refusal) await this.#recall();
    if (this.#sent === guess) this.#sent = null;
    redraw();
  }

  async #recall() {
    const [table, seat] = [this.#table, this.#seat];
    const { answer } = await this.#page.session.send({ type: "recall-guesses", seat });
    if (!answer || table !== this.#table || seat !== this.#seat) return;
    this.#saved = Reflect.get(answer, "guesses");
    this.#page.redraw();
  }
}
