// This device at the table: whose turns it plays, the feed that it follows, and what it sends.

import { forgetTable, myTable, rememberTable } from "../browser/my-tables.js";
import { call } from "../core/api.js";
import { TableLink } from "../core/table-link.js";
import { t } from "../core/words.js";
import { complain, report, tellConnection } from "./notice.js";

/** @import { News, Table } from "../core/table.js" */
/** @import { Action, Player } from "../core/types.js" */
/** @import { Tokens } from "./tokens.js" */

/**
 * @typedef {object} Listeners
 * @property {(table: Table, news: News) => void} onChange
 * @property {(reason: string) => void} onEnd
 * @property {() => void} onSeatLost
 */

const SEATS_ON_A_PHONE_FEED = 20;
const NAMES_FOR_THE_HOME_PAGE = 8;

export class Session {
  hasTable = false;
  /** The listed players who throw on this device. @type {Player[]} */
  localPlayers = [];
  #listeners;
  /** @type {TableLink | null} */
  #link = null;
  #followed = "";
  #wantsAll = false;
  #noted = "";

  /** @param {Tokens} tokens @param {Listeners} listeners */
  constructor(tokens, listeners) {
    this.code = tokens.code;
    this.tokens = tokens;
    this.#listeners = listeners;
  }

  /** Once `hasTable`, which holds wherever a view is drawn or pressed. */
  get table() {
    return /** @type {Table} */ (this.link.table);
  }

  get link() {
    return /** @type {TableLink} */ (this.#link);
  }

  get isHost() {
    return this.tokens.isHost;
  }

  /** The seats whose own tokens this device holds. */
  get seats() {
    return this.tokens.seats;
  }

  /** Whether the device is somebody's own, and not one that is passed round. */
  get isPersonal() {
    return !this.isHost || this.localPlayers.length === 1;
  }

  /** The device's player, if it has just one. A guest keeps theirs after being removed. */
  get ownRow() {
    const rows = this.isHost ? this.localPlayers : this.seats.map((seat) => this.row(seat));
    return rows.length === 1 ? rows[0] : undefined;
  }

  /** @param {Player} row */
  playsHere(row) {
    return Boolean(this.tokens.of(row.seat)) || (this.isHost && !row.phone && !row.bot);
  }

  /** For a seat that the feed brings, such as one with an open turn. @param {number} seat */
  row(seat) {
    return /** @type {Player} */ (this.table.rows.get(seat));
  }

  /** Follows the feed that suits the tokens now held. */
  follow(wantsAll = this.#wantsAll) {
    this.#wantsAll = wantsAll;
    const seats = this.tokens.followed;
    const all = wantsAll || this.isHost || seats.length > SEATS_ON_A_PHONE_FEED;
    const feed = { seats: all ? [] : seats, token: this.tokens.any() };
    const followed = JSON.stringify([feed, this.seats]);
    if (followed === this.#followed) return;
    this.#followed = followed;
    if (this.#link) return this.#link.follow(feed);
    this.#link = new TableLink(this.code, {
      ...feed,
      onChange: (table, news) => this.#take(table, news),
      onState: tellConnection,
      onEnd: (reason) => this.#end(reason),
    });
  }

  /** To be called when the device has lost seats, or may have. */
  changeSeats() {
    this.follow();
    this.#listeners.onSeatLost();
  }

  /**
   * Calls one of this table's routes, such as "tables/CODE/me" or "pages/CODE/invitation".
   * @param {"tables" | "pages"} room
   * @param {string} path What follows the code.
   * @param {Parameters<typeof call>[1]} [options]
   */
  ask(room, path, options) {
    return call(`${room}/${this.code}${path}`, { token: this.tokens.any(), ...options });
  }

  /** Sends an action, for a caller that shows a refusal in its own way. @param {Action} action */
  async send(action) {
    const seat = "seat" in action ? action.seat : undefined;
    const outcome = await this.link.act(action, this.tokens.any(seat));
    if (outcome.refusal?.status === 401 && seat && !this.isHost) {
      outcome.refusal.message = seatMoved();
      complain(seatMoved());
      this.#loseSeat(seat);
    }
    return outcome;
  }

  /** Sends an action, and shows why if it is refused. Tells whether it is known to be done. */
  async act(/** @type {Action} */ action) {
    const { answer, refusal } = await this.send(action);
    if (refusal) complain(refusal.message);
    return answer !== null;
  }

  /** @param {Table} table @param {News} news */
  #take(table, news) {
    this.hasTable = true;
    this.localPlayers = table.players.filter((row) => this.playsHere(row));
    this.#noteForTheHomePage(table);
    this.#listeners.onChange(table, news);
    // A team's phone asks about all its seats at once.
    if (this.tokens.team || myTable(this.code).team) return;
    // A feed knows no tokens. It shows only that a seat has been taken from some device.
    for (const seat of this.seats) {
      if (table.rows.get(seat)?.withdrawn) this.#loseSeat(seat);
      else if (news.fresh ? !this.tokens.justTaken.delete(seat) : news.seats[seat]?.hand_overs)
        this.#checkSeat(seat);
    }
  }

  /** @param {number} seat */
  #checkSeat(seat) {
    const token = this.tokens.of(seat);
    this.ask("tables", "/me", { token }).catch((refusal) => {
      if (refusal.status !== 401 || this.tokens.of(seat) !== token) return;
      if (this.table.rows.get(seat)?.phone) complain(seatMoved());
      else report(t("That seat is free again."));
      this.#loseSeat(seat);
    });
  }

  /** @param {number} seat */
  #loseSeat(seat) {
    this.tokens.loseSeat(seat);
    this.changeSeats();
  }

  /** @param {Table} table */
  #noteForTheHomePage({ rules, players, status, settings: { title } }) {
    const names = players.slice(0, NAMES_FOR_THE_HOME_PAGE).map((row) => row.name);
    const gist = JSON.stringify([rules.name, names, title, status]);
    if (gist === this.#noted || !this.tokens.any()) return;
    this.#noted = gist;
    rememberTable(this.code, { rules: rules.name, names, title, status });
  }

  /** @param {string} reason */
  #end(reason) {
    this.hasTable = false;
    if (reason !== "table_closed") forgetTable(this.code);
    this.#listeners.onEnd(reason);
  }
}

const seatMoved = () => t("That seat is now played on another device.");
