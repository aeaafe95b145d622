// The shapes of what the server sends. Each mirrors the Struct of the same name in tables/view/.

/** @typedef {"lobby" | "playing" | "playoff" | "finished"} Status */
/** @typedef {"perfect" | "casual"} Bot */

/**
 * `chance` is that of a hit, with best play.
 * @typedef {{target: number, dice: number, rerolls: number[], points: number, chance: number}} Round
 */

/**
 * @typedef {object} RulesView
 * @property {string} name
 * @property {Round[]} rounds
 * @property {Round} playoff
 * @property {number} best The total of a game in which every round is hit.
 * @property {boolean} rerolls Whether any round has one.
 * @property {"target" | "point"} vocabulary Point! calls the target the point, and a throw a pass.
 */

/**
 * @typedef {object} Row
 * @property {number} seat
 * @property {string} name
 * @property {boolean} away
 * @property {number} total
 * @property {(number | null)[]} scores
 * @property {Bot} [bot]
 * @property {boolean} [phone] They have a device of their own.
 * @property {boolean} [removed]
 */

/**
 * What the server knows of a seat beyond its row. What does not apply is left out.
 * @typedef {object} Marks
 * @property {boolean} [owes] With real dice: they have yet to finish the table's round.
 * @property {boolean} [behind] Their open turn makes up a round that they missed.
 * @property {boolean} [hopeless] They may throw again, but no die can hit.
 * @property {"in" | "hit" | "missed" | "out"} [playoff] "in": yet to play this playoff round.
 * @property {boolean} [won]
 * @property {Look} [look] Unless it is the seat's usual one.
 * @property {boolean} [entrant] Removed after the end, and so still part of the result.
 * @property {boolean} [late] Seated or let back in after the end, and so no part of the result.
 * @property {boolean} [autoplay] The table throws for them.
 * @property {boolean} [withdrawn] They are `removed` because they left the lobby themselves.
 * @property {Badge} [team]
 * @property {Rank} [rank] It holds while the evening has a `count`.
 * @property {Award} [award] Once the game is over, for everybody who played a turn in it.
 */

/** @typedef {Row & Marks} Player */
/** @typedef {{picture: string, colour: number}} Look */
/** @typedef {{seat: number, name: string, bot?: Bot, look?: Look}} Named */
/** @typedef {Named & {total: number, place: number}} Placed */

/**
 * An open turn. `throw` is the one to come, and `dice` what lies there now.
 * @typedef {{seat: number, round: number, target: number, throw: number, dice: number[],
 *   may_reroll: number}} Turn
 */

/**
 * A throw; or with no `dice`, a stand or a turn entered as hit or miss.
 * @typedef {object} Play
 * @property {number} seat
 * @property {number} round
 * @property {string} name
 * @property {boolean} hit
 * @property {number} points
 * @property {number} throws_left More than 0 when the turn goes on: not a miss yet.
 * @property {boolean} [stood]
 * @property {Look} [look]
 * @property {number} [throw]
 * @property {number[]} [dice]
 * @property {number[]} [reroll] The positions that were picked up.
 * @property {number[]} [pair] The positions that count, or on a miss came closest.
 * @property {Stake} [stake] What a hit would have done, as the game stood before the throw.
 * @property {Moment[]} [moments] The greatest first.
 */

// These mirror the Structs in show/, which say what the values mean.

/** @typedef {"win" | "share" | "playoff" | "stay" | "lead" | "level" | "first"} StakeKind */
/** @typedef {{seat: number, kind: StakeKind, tension: number}} Stake */
/** @typedef {{kind: StakeKind | "run" | "rare" | "near", value?: number}} Moment */

/**
 * @typedef {object} Award
 * @property {"comeback" | "rarest_hit" | "near_misses" | "unluckiest" | "run" | "too_early"
 *   | "front_runner" | "doubles" | "hits" | "sixes" | "ones" | "zero"} kind
 * @property {number} value
 * @property {number} [target]
 * @property {boolean} [best]
 */

/** @typedef {{award: Award, seats: number[], count: number}} Title */

/**
 * Only a feed of the whole table has it.
 * @typedef {object} Show
 * @property {Stake[]} stakes
 * @property {{round: number, hits: number, leader: number | null}} [last_round]
 * @property {{story: {seat: number, chances: number[]}[], titles: Title[]}} [finale]
 */

/**
 * @typedef {{status: Status, round: number | null, target: number | null, turn_seconds: number,
 *   paused: boolean, locked: boolean, coach: boolean}} Head
 */

/** @typedef {"typed" | "listed" | "made-up"} Names How a guest comes by a name. */

/**
 * @typedef {Head & {code: string, version: number, game: number, rules: string,
 *   order: "clockwise" | "straight" | "together", ties: "share" | "playoff",
 *   latecomers: "current" | "catch-up", real_dice: boolean, seeded: boolean,
 *   commitment: string | null, players: Row[], turns: Turn[], winners: number[]}} TableView
 */

/**
 * Where the round stands.
 * @typedef {object} Now
 * @property {Named | null} thrower Who has the dice, where players take turns.
 * @property {Named | null} next
 * @property {number} waiting How many the table still waits for in this round.
 * @property {number} played How many of those present are done with it.
 * @property {boolean} overtime Only those who are catching up still owe a turn.
 * @property {number} past_rounds The whole table is done with rounds 1 to this.
 * @property {number} playoff_round Counts from 1; 0 outside a playoff.
 * @property {number} contenders How many are still in the playoff.
 */

/**
 * @typedef {object} Standings
 * @property {number} count How many are placed: the listed, or once it is over the entrants.
 * @property {number} ready How many are listed and not away.
 * @property {Placed[]} leaders The first five.
 * @property {Record<string, number>} places By total, for all but winners and contenders.
 */

/** @typedef {{place: number, total: number, count: number, players: Named[]}} Step */

/**
 * @typedef {object} Result
 * @property {"points" | "playoff" | "walkover" | "correction" | "ended" | "playoff-ended"
 *   | "unplayed"} decided "walkover": the rivals left the playoff. "correction": one made a tie
 *   too late for a playoff. "ended", "playoff-ended": by the host. "unplayed": nobody won.
 * @property {Step | null} winners `count` is over 1 for a shared win. A step names five at most.
 * @property {Step[]} podium The places up to third, the winners' included.
 */

/**
 * How a seat stands in the evening. The latest game moved it `up` so many places, or down.
 * @typedef {{place: number, points: number, wins: number, games: number, up: number}} Rank
 */

/** @typedef {{player: Named, rank: Rank, team?: Badge}} Leader */

/**
 * It has only a title in a table's first game, and while a game runs.
 * @typedef {object} EveningView
 * @property {string} title
 * @property {number} games
 * @property {number} count How many are placed.
 * @property {Leader[]} leaders The first ten.
 * @property {{name: string, colour: number, average: number, place: number}[]} teams The same.
 * @property {Step[]} podium Empty until the host ends the evening. The champions come first.
 */

/** @typedef {{name: string, colour: number}} Badge A team. No two have the same `colour`. */
/** @typedef {Badge & {size: number, average: number, place: number}} PlacedTeam */

/**
 * How the teams stand in this game.
 * @typedef {object} Teams
 * @property {number} count How many have somebody on the sheet.
 * @property {PlacedTeam[]} leaders The first ten.
 * @property {Badge[]} empty Those that wait for latecomers.
 * @property {number} moves Rises whenever a seat changes its team.
 */

/**
 * What Undo would take back.
 * @typedef {object} Undoable
 * @property {"throw" | "stand" | "mark" | "tally" | "correction" | "end"} kind
 * @property {number | null} round
 * @property {Named | null} player
 * @property {boolean} hit
 * @property {number[]} hits The seats that a tally ticked.
 */

/** @typedef {{player: Named, round: number, before: number | null, after: number}} Correction */
/** @typedef {{claim: number, seat: number, name: string, removed: boolean}} ClaimView */

/**
 * What a host works with. Only a feed of the whole table has it.
 * @typedef {object} Desk
 * @property {("start" | "shuffle" | "tally" | "end" | "rematch")[]} may What can be done now.
 * @property {Undoable | null} undo
 * @property {Correction | null} correction The latest entry, if it is one. Undo puts it back.
 * @property {ClaimView[]} claims
 * @property {string} address
 * @property {number} timer_seconds The timer's length, also while it is off.
 * @property {boolean} timer_due A phone has come and the timer has never been on: turn it on.
 */

/**
 * What going away or being removed would cost a seat, from `api/pages/CODE/cost?seat=N`.
 * @typedef {object} Cost
 * @property {boolean} ends_game Nobody else owes a turn, or one is left in the playoff.
 * @property {boolean} loses_playoff They are in it, and would be out for good.
 * @property {boolean} risks_playoff They lead, and a playoff would begin without them.
 * @property {boolean} loses_turn Their half-thrown turn would score 0.
 * @property {number | null} round The round that they owe, and would miss.
 * @property {boolean} may_autoplay The table could throw for them instead.
 */

/**
 * A part that has not changed is left out. So are the marks of a seat in `turns` that has none.
 * @typedef {object} Message
 * @property {number} version
 * @property {TableView} [table]
 * @property {RulesView} [rules]
 * @property {Head} [head]
 * @property {Now} [now]
 * @property {Standings} [standings]
 * @property {Result | null} [result]
 * @property {EveningView} [evening]
 * @property {Desk} [desk]
 * @property {Teams} [teams]
 * @property {Show} [show]
 * @property {Row[]} [players]
 * @property {number[]} [order]
 * @property {Record<string, Turn | null>} [turns]
 * @property {Record<string, Marks>} [marks]
 * @property {(Partial<Play> & Pick<Play, "seat" | "round" | "name">)[]} [plays]
 * @property {Record<string, number>} [chances]
 * @property {Record<string, number>} [clock]
 */

/**
 * What a message brought. If `fresh`, the table is a new object and `plays` are old news.
 * @typedef {{plays: Play[], rows: Row[], fresh: boolean}} News
 */

/** @typedef {{type: string, seat?: number} & Record<string, unknown>} Action */

/**
 * @typedef {{version: number, dice?: number[], hit?: boolean, points?: number, seat?: number}} Answer
 */

export {};
