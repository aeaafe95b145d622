// A table as its feed has told it so far. It looks things up, and works out no rule.

/** @import { Message, Parts, Player, SentPlay, TableView, Turn } from "./types.js" */

/** @typedef {SentPlay & {name: string, hit: boolean, points: number, throws_left: number}} Play */

/**
 * What a message brought. If `fresh`, the table is a new object and `plays` are old news.
 * @typedef {object} News
 * @property {boolean} fresh
 * @property {Play[]} plays
 * @property {Record<string, Partial<Player>>} seats The fields that changed, by seat.
 * @property {number | null} tallied The round that the host has entered at once.
 * @property {boolean} onTv Between games: a TV is watching.
 */

/** Each part of the view is a property. A phone's lack the fields that only a TV or host needs. */
const WithParts = /** @type {new () => Parts} */ (class {});

/** Players and parts are replaced when they change, never altered, so `===` tells what to redraw. */
export class Table extends WithParts {
  /** @param {Message} first A message with the whole `table`. Fold it next. */
  constructor(first) {
    super();
    const view = /** @type {TableView} */ (first.table);
    this.code = view.code;
    this.version = view.version;
    this.game = view.game;
    this.order = view.order;
    this.ties = view.ties;
    this.latecomers = view.latecomers;
    this.real_dice = view.real_dice;
    this.seeded = view.seeded;
    this.commitment = view.commitment;
    /** Whether the feed brings every row, and not only a phone's own. */
    this.isWhole = Boolean(first.parts?.host);
    /** Whether a TV is watching the same server. */
    this.hasTv = false;
    /** Every player by seat, the removed too, in playing order. @type {Map<number, Player>} */
    this.rows = new Map(view.players.map((row) => [row.seat, row]));
    /** The open turns by seat. @type {Map<number, Turn>} */
    this.turns = new Map();
    /** @private @type {Record<string, number>} */
    this.chances = {};
    /** @private @type {Map<number, number>} */
    this.deadlines = new Map();
    /** @private @type {Player[] | null} */
    this.listed = null;
  }

  get status() {
    return this.now.status;
  }

  get round() {
    return this.now.round;
  }

  get running() {
    return this.round !== null;
  }

  get result() {
    return this.standings.result;
  }

  /** Those who have not been removed, in playing order. */
  get players() {
    this.listed ??= [...this.rows.values()].filter((row) => !row.removed);
    return this.listed;
  }

  /** Those who have a place in this game, in playing order. */
  entrants() {
    return [...this.rows.values()].filter((row) => !row.unplaced);
  }

  /** The entrants, best first, in the same order on every screen. */
  ranking() {
    const first = this.standings.leaders.map(({ seat }) => seat);
    /** @param {Player} row */
    const rank = ({ seat }) => (first.includes(seat) ? first.indexOf(seat) : first.length + seat);
    return this.entrants()
      .map((row) => ({ row, place: /** @type {number} */ (this.placeOf(row)) }))
      .sort((one, other) => one.place - other.place || rank(one.row) - rank(other.row));
  }

  /** Null for someone who is not on the sheet. @param {Player} row */
  placeOf(row) {
    if (row.unplaced) return null;
    return row.won || row.contender ? 1 : this.standings.places[row.total];
  }

  /**
   * The chance of winning, or null while none is known for their score. The feed of a large table
   * has those of its leaders and of the host's own players. Nobody is told of one under 1%.
   * @param {number} seat
   */
  chanceOf(seat) {
    if (!this.running || this.lesson.hides_chances) return null;
    return this.chances[seat] >= 0.01 ? this.chances[seat] : null;
  }

  /** Past the sheet's last round, these are the playoff's. @param {number} round */
  roundRules(round) {
    return this.rules.rounds[round - 1] ?? this.rules.playoff;
  }

  /** Whether the table waits for this seat's open turn. @param {number} seat */
  awaits(seat) {
    return this.turns.has(seat) && !this.rows.get(seat)?.unhurried;
  }

  /** How long until the server throws for this seat, or null if no timer runs. @param {number} seat */
  secondsLeft(seat) {
    const { allowance } = this.now;
    const [row, deadline] = [this.rows.get(seat), this.deadlines.get(seat)];
    if (!allowance || row?.bot || row?.autoplay || row?.untimed) return null;
    if (!deadline || !this.awaits(seat)) return null;
    const left = (deadline - Date.now()) / 1000;
    // A turn that was not yet awaited when its time ran out was given the full time again.
    return left > -1 ? Math.max(left, 0) : allowance + (left % allowance);
  }

  /** A copy that later messages leave alone. Its cost grows with the rows. @returns {Table} */
  snapshot() {
    const { rows, turns, deadlines } = this;
    const copies = { rows: new Map(rows), turns: new Map(turns), deadlines: new Map(deadlines) };
    return Object.assign(Object.create(Table.prototype), this, copies);
  }

  /**
   * Takes in a message, at a cost that goes by its size and not the table's.
   * @param {Message} message
   * @returns {News}
   */
  fold({
    version,
    table,
    parts = {},
    seats = {},
    order,
    plays = [],
    tallied,
    chances,
    clock = {},
    has_tv = this.hasTv,
  }) {
    this.version = version;
    this.hasTv = has_tv;
    for (const [name, fields] of Object.entries(parts))
      Reflect.set(this, name, { ...Reflect.get(this, name), ...fields });
    for (const [seat, fields] of Object.entries(seats)) this.foldSeat(Number(seat), fields);
    if (order) this.reorder(order);
    if (parts.now && "allowance" in parts.now)
      for (const seat of this.turns.keys()) this.wind(seat);
    for (const [seat, seconds] of Object.entries(clock)) this.wind(Number(seat), seconds);
    if (chances) this.chances = chances;
    const whole = plays.map((play) => {
      const { name, emblem } = this.rows.get(Number(play.seat)) ?? {};
      return { name, emblem, hit: false, points: 0, throws_left: 0, ...play };
    });
    return {
      fresh: Boolean(table),
      plays: /** @type {Play[]} */ (whole),
      seats,
      tallied: tallied ?? null,
      onTv: this.hasTv && !this.running,
    };
  }

  /** @private @param {number} seat @param {Partial<Player>} fields A null takes a field away. */
  foldSeat(seat, fields) {
    const row = /** @type {Player} */ ({ ...this.rows.get(seat), ...fields });
    for (const [name, value] of Object.entries(fields))
      if (value === null) Reflect.deleteProperty(row, name);
    this.rows.set(seat, row);
    this.listed = null;
    if (row.turn) this.turns.set(seat, { seat, throw: 1, dice: [], may_reroll: 0, ...row.turn });
    else this.turns.delete(seat);
    if (fields.turn) this.wind(seat);
    if ("total" in fields) {
      const { [seat]: _outdated, ...others } = this.chances;
      this.chances = others;
    }
  }

  /** @private @param {number[]} order */
  reorder(order) {
    this.rows = new Map(order.map((seat) => [seat, /** @type {Player} */ (this.rows.get(seat))]));
    this.listed = null;
  }

  /** @private @param {number} seat */
  wind(seat, seconds = this.now.allowance) {
    this.deadlines.set(seat, Date.now() + seconds * 1000);
  }
}
