// A table as its feed has told it so far. It looks things up, and works out no rule.

/** @import { Desk, Head, Marks, Message, News, Now, Player, Result, Round, Row } from "./types.js" */
/** @import { EveningView, RulesView, Show, Standings, TableView, Teams, Turn } from "./types.js" */

/**
 * Players and parts are replaced when they change, never altered, so `===` tells what to redraw.
 * On a phone's feed `rows` holds only its own seats, and `desk` is null.
 */
export class Table {
  /** @param {Message} first A message with the whole `table`. Fold it next. */
  constructor(first) {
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
    this.status = view.status;
    this.round = view.round;
    this.target = view.target;
    this.turn_seconds = view.turn_seconds;
    this.paused = view.paused;
    this.locked = view.locked;
    this.coach = view.coach;
    /** @type {import("./types.js").Names} */
    this.names = "typed";
    this.filter_names = false;
    /** Whether it waits for the host after each round, and whether it is doing so. */
    this.waits = false;
    this.held = false;
    this.lesson_on_tv = false;
    this.rules = /** @type {RulesView} */ (first.rules);
    this.now = /** @type {Now} */ (first.now);
    this.standings = /** @type {Standings} */ (first.standings);
    this.evening = /** @type {EveningView} */ (first.evening);
    /** @type {Result | null} */
    this.result = null;
    /** @type {Desk | null} */
    this.desk = null;
    /** Null unless there are any. @type {Teams | null} */
    this.teams = null;
    /** @type {Show} */
    this.show = { stakes: [] };
    /** Every player by seat, the removed too, in playing order. @type {Map<number, Player>} */
    this.rows = new Map(view.players.map((row) => [row.seat, row]));
    /** The open turns by seat. @type {Map<number, Turn>} */
    this.turns = new Map(view.turns.map((turn) => [turn.seat, turn]));
    /** @private @type {Map<number, Row>} */
    this.unmarked = new Map(this.rows);
    /** @private @type {Map<number, Marks>} */
    this.marks = new Map();
    /** @private @type {Record<string, number>} */
    this.chances = {};
    /** @private @type {Map<number, number>} */
    this.deadlines = new Map();
    /** @private @type {Player[] | null} */
    this.listed = null;
  }

  get running() {
    return this.status === "playing" || this.status === "playoff";
  }

  /** A chance is that of ending on top, which is not yet a win where a playoff may follow. */
  get playoffMayFollow() {
    return this.ties === "playoff" && this.status === "playing";
  }

  /** Those who have not been removed, in playing order. */
  get players() {
    if (!this.listed) this.listed = Array.from(this.rows.values()).filter((row) => !row.removed);
    return this.listed;
  }

  /** Those on the sheet, in playing order. Coming and going after the end does not change them. */
  entrants() {
    return Array.from(this.rows.values()).filter(isEntrant);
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

  /** Between games, those who have a place in the evening, best first. */
  eveningRanking() {
    const ranked = [];
    for (const row of this.evening.count ? this.rows.values() : [])
      if (row.rank) ranked.push({ row, rank: row.rank });
    return ranked.sort((a, b) => a.rank.place - b.rank.place || a.row.seat - b.row.seat);
  }

  /**
   * Null for someone who is not on the sheet.
   * @param {Player} row
   */
  placeOf(row) {
    if (!isEntrant(row)) return null;
    return row.won || this.isContender(row) ? 1 : this.standings.places[row.total];
  }

  /**
   * Whether they are still in a playoff.
   * @param {Player} row
   */
  isContender(row) {
    return row.playoff !== undefined && row.playoff !== "out";
  }

  /**
   * The chance of winning, or null while none is known for their score. The feed of a large table
   * has those of its leaders and of the host's own players.
   * @param {number} seat
   */
  chanceOf(seat) {
    return this.running && seat in this.chances ? this.chances[seat] : null;
  }

  /**
   * Past the sheet's last round, these are the playoff's.
   * @param {number} round
   * @returns {Round}
   */
  roundRules(round) {
    return this.rules.rounds[round - 1] || this.rules.playoff;
  }

  /**
   * Whether the host can change this cell of the sheet.
   * @param {Player} row
   * @param {number} round
   */
  mayCorrect(row, round) {
    const turn = this.turns.get(row.seat);
    if (!this.real_dice || !isEntrant(row) || (turn && turn.round === round)) return false;
    return row.scores[round - 1] !== null || round <= this.now.past_rounds;
  }

  /**
   * Whether the table waits for this seat's open turn.
   * @param {number} seat
   */
  awaits(seat) {
    const row = this.rows.get(seat);
    return this.turns.has(seat) && row !== undefined && (!row.behind || this.now.overtime);
  }

  /**
   * How long until the server throws for this seat, or null if no timer runs for it.
   * @param {number} seat
   */
  secondsLeft(seat) {
    const allowance = this.allowance();
    const row = this.rows.get(seat);
    const deadline = this.deadlines.get(seat);
    if (!allowance || !row || row.bot || row.autoplay || !deadline || !this.awaits(seat))
      return null;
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
  fold(message) {
    const { version, head, now, standings, result, evening, desk, show, chances } = message;
    this.version = version;
    if (head) this.foldHead(head);
    if (now) this.now = now;
    if (standings) this.standings = standings;
    if (result !== undefined) this.result = result;
    if (evening) this.evening = evening;
    if (desk) this.desk = desk;
    if (show) this.show = show;
    if (message.teams) this.teams = hasAny(message.teams) ? message.teams : null;
    this.foldSeats(message);
    if (chances) this.chances = chances;
    const plays = (message.plays || []).map((play) =>
      Object.assign({ hit: false, points: 0, throws_left: 0 }, play),
    );
    return { plays, rows: message.players || [], fresh: "table" in message };
  }

  /** @private @param {Head} head */
  foldHead(head) {
    const before = this.allowance();
    Object.assign(this, head);
    if (this.allowance() !== before) for (const seat of this.turns.keys()) this.wind(seat);
  }

  /** @private @param {Message} message */
  foldSeats({ players = [], order, turns = {}, marks = {}, clock = {} }) {
    for (const row of players) {
      const old = this.rows.get(row.seat);
      if (old && old.total !== row.total) this.forgetChance(row.seat);
      this.unmarked.set(row.seat, row);
    }
    for (const [seat, turn] of bySeat(turns)) {
      if (JSON.stringify(turn) !== JSON.stringify(this.turns.get(seat))) this.wind(seat);
      if (turn) this.turns.set(seat, turn);
      else this.turns.delete(seat);
      this.marks.delete(seat);
    }
    for (const [seat, each] of bySeat(marks)) this.marks.set(seat, each);
    for (const [seat, seconds] of bySeat(clock)) this.wind(seat, seconds);
    for (const { seat } of players) this.mark(seat);
    for (const seat of Object.keys(Object.assign({}, turns, marks))) this.mark(Number(seat));
    if (!order) return;
    const { rows } = this;
    this.rows = new Map(order.map((seat) => [seat, /** @type {Player} */ (rows.get(seat))]));
    this.listed = null;
  }

  /** @private @param {number} seat */
  mark(seat) {
    const row = /** @type {Row} */ (this.unmarked.get(seat));
    this.rows.set(seat, Object.assign({}, row, this.marks.get(seat)));
    this.listed = null;
  }

  /** @private @param {number} seat */
  forgetChance(seat) {
    this.chances = Object.assign({}, this.chances);
    delete this.chances[seat];
  }

  /** @private */
  allowance() {
    return this.paused || this.held ? 0 : this.turn_seconds;
  }

  /** @private @param {number} seat */
  wind(seat, seconds = this.allowance()) {
    this.deadlines.set(seat, Date.now() + seconds * 1000);
  }
}

/** @param {Teams} teams */
const hasAny = ({ count, empty }) => count + empty.length > 0;

/** @param {Player} row */
const isEntrant = (row) => (row.removed ? Boolean(row.entrant) : !row.late);

/**
 * @template T
 * @param {Record<string, T>} values
 * @returns {[number, T][]}
 */
const bySeat = (values) => Object.keys(values).map((seat) => [Number(seat), values[seat]]);
