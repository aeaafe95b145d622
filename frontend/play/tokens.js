// What this device may do at the table: the host's token, and those of its seats.

import { hostLinkToken } from "../browser/big-screen.js";
import { myTable, rememberTable } from "../browser/my-tables.js";
import { call } from "../core/api.js";
import { t } from "../core/words.js";
import { complain } from "./notice.js";

/** @typedef {{team: import("../core/types.js").Badge | null, members: number[]}} KeptTeam */

export class Tokens {
  /** @type {{host: string | null, seats: Record<number, string>}} */
  #held;
  /** The seats that were given so lately that the first feed need not doubt them. */
  justTaken = new Set();
  /** The team whose score this phone keeps, as the server last told it. @type {KeptTeam | null} */
  team = null;

  /** @param {string} code */
  constructor(code) {
    this.code = code;
    this.#held = myTable(code);
  }

  get isHost() {
    return Boolean(this.#held.host);
  }

  get seats() {
    return Object.keys(this.#held.seats).map(Number);
  }

  /** Its own seats, and those of its team's members who have a phone of their own. */
  get followed() {
    return [...new Set([...this.seats, ...(this.team?.members ?? [])])];
  }

  /** @param {number} seat @returns {string | undefined} */
  of(seat) {
    return this.#held.seats[seat];
  }

  /** The token that may do most, for this seat if one is given. @returns {string | undefined} */
  any(seat = 0) {
    return this.#held.host ?? this.of(seat) ?? Object.values(this.#held.seats)[0];
  }

  /** @param {number} seat @param {string} token */
  takeSeat(seat, token) {
    this.justTaken.add(seat);
    this.#remember({ seats: { ...myTable(this.code).seats, [seat]: token } });
  }

  /** Another tab may hold the seat's new token, which is kept. @param {number} seat */
  loseSeat(seat) {
    const seats = { ...myTable(this.code).seats };
    if (seats[seat] === this.of(seat)) delete seats[seat];
    this.#remember({ seats });
  }

  /** Follows a host link. Its token stays in the address only if there is nowhere else for it. */
  async takeFromAddress() {
    const token = hostLinkToken();
    if (!token) return;
    const valid = /^[!-~]+$/.test(token) && (await this.#mayBeHosts(token));
    if (!valid) complain(t("That host link does not belong to this table."));
    if (!valid || this.#remember({ host: token }))
      history.replaceState(null, "", location.pathname + location.search);
  }

  /** @param {string} token @returns {Promise<boolean>} */
  #mayBeHosts(token) {
    return call(`tables/${this.code}/me`, { token }).then(
      ({ host }) => host,
      (refusal) => refusal.status !== 401,
    );
  }

  /** @param {object} changes @returns {boolean} whether they outlast the page */
  #remember(changes) {
    const kept = rememberTable(this.code, changes);
    this.#held = myTable(this.code);
    return kept;
  }
}
