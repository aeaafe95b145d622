// A page's link to one table: its state as it changes, and the way to act on it.

import { call } from "./api.js";
import { Connection } from "./connection.js";
import { Outbox } from "./outbox.js";
import { platform } from "./platform.js";
import { Table } from "./table.js";

/** @import { ConnectionState } from "./connection.js" */
/** @import { News } from "./table.js" */
/** @import { Action, Message } from "./types.js" */

/** @typedef {NonNullable<Message["signal"]>} Signal */

// The server closes a socket with 4000 plus an HTTP status.
const ASLEEP = 4401;
const NOT_FOUND = 4404;
const OTHER_BUILD = 4426;
// While several servers are upgraded in turn, a page may meet both builds for a time.
const BETWEEN_RELOADS_MS = 5000;
// The outbox numbers its actions from 1, so it takes no notice of the answer to this.
const NO_LETTER = 0;

/**
 * @typedef {object} Options
 * @property {number[]} [seats] A phone's own. Without any, the feed is the whole table's.
 * @property {boolean} [isTv] Phones then leave it to this screen to name the winner.
 * @property {string} [token] Any of the table's. It wakes a table that has been idle.
 * @property {(table: Table, news: News) => void} onChange
 * @property {(signal: Signal, version: number) => void} [onSignal] What passes for a moment, and
 *   the table's version when it was sent.
 * @property {(state: ConnectionState) => void} onState
 * @property {(reason: string) => void} onEnd "no_such_table", "no_such_seat" or "table_closed".
 */

export class TableLink {
  /**
   * @param {string} code
   * @param {Options} options
   */
  constructor(code, options) {
    this.code = code;
    this.options = options;
    /** @type {Table | null} */
    this.table = null;
    /** @private */
    this.outbox = new Outbox();
    /** Whether the present socket has brought its first table. @private */
    this.greeted = false;
    /** @private */
    this.connection = this.connect();
  }

  /**
   * Sends an action for the game on show. It never rejects.
   * @param {Action} action
   * @param {string} [token]
   */
  act(action, token = this.options.token) {
    const game = this.table ? this.table.game : undefined;
    const outcome = this.outbox.add(Object.assign({ game }, action), token);
    if (this.greeted) this.flush(false);
    else this.connection.check();
    return outcome;
  }

  /**
   * Sends an action that only shows something for a moment: now or never, and with no outcome.
   * @param {Action} action
   * @param {string} [token]
   * @returns {boolean} Whether it was sent.
   */
  signal(action, token) {
    if (this.greeted) this.connection.send(JSON.stringify({ id: NO_LETTER, token, action }));
    return this.greeted;
  }

  /**
   * Changes to the feed of other seats. Actions on their way are kept.
   * @param {Pick<Options, "seats" | "token">} changes
   */
  follow(changes) {
    this.options = Object.assign({}, this.options, changes);
    this.connection.stop();
    this.greeted = false;
    this.connection = this.connect();
  }

  stop() {
    this.connection.stop();
    this.greeted = false;
    this.outbox.clear();
  }

  /** @private */
  connect() {
    const query = new URLSearchParams({ lang: platform.language });
    if (platform.build) query.set("build", platform.build);
    if (this.options.isTv) query.set("tv", "1");
    for (const seat of this.options.seats || []) query.append("seat", String(seat));
    return new Connection(this.code, query, {
      onMessage: (message) => this.receive(message),
      onState: (state) => {
        if (state !== "live") this.greeted = false;
        this.options.onState(state);
      },
      onClose: (code, reason) => this.closed(code, reason),
    });
  }

  /** @private @param {any} message */
  receive(message) {
    if ("id" in message) this.outbox.takeReply(message);
    else if (message.signal) this.options.onSignal?.(message.signal, message.signalled_at);
    else this.fold(message);
    if (this.table) this.outbox.shown(this.table.version);
  }

  /** @private @param {Message} message */
  fold(message) {
    if (message.table) this.table = new Table(message);
    const { table } = this;
    if (!table || !(message.table || this.greeted)) return;
    if (message.version === table.version && Object.keys(message).length === 1) return;
    const news = table.fold(message);
    if (!this.greeted) {
      this.greeted = true;
      this.flush(true);
    }
    this.options.onChange(table, news);
  }

  /** @private @param {boolean} newSocket */
  flush(newSocket) {
    const table = /** @type {Table} */ (this.table);
    this.outbox.flush(table, newSocket, (text) => this.connection.send(text));
  }

  /** @private @param {number} code @param {string} reason */
  async closed(code, reason) {
    const { connection } = this;
    this.greeted = false;
    if (code === OTHER_BUILD && platform.age() > BETWEEN_RELOADS_MS) platform.reload();
    const final = code === NOT_FOUND || (code === ASLEEP && !(await this.mayWake()));
    if (!final || connection.stopped) return;
    this.stop();
    this.options.onEnd(reason);
  }

  /** @private */
  async mayWake() {
    const { token } = this.options;
    if (!token) return false;
    return call(`tables/${this.code}/me`, { token }).then(
      () => true,
      (refusal) => refusal.status !== 401,
    );
  }
}
