// The features on the TV, in the order in which they are drawn and their acts come round.

import * as cheers from "../features/cheers/tv.js";
import * as evening from "../features/evening/tv.js";
import * as guesses from "../features/guesses/tv.js";
import * as lesson from "../features/lesson/tv.js";
import * as readAloud from "../features/read-aloud/tv.js";
import * as show from "../features/show/tv.js";
import * as teams from "../features/teams/tv.js";

/**
 * An act of the finale draws itself, turning its pages with `visits`, and tells whether it has
 * anything to show.
 * @typedef {(table: import("../core/table.js").Table, visits: number) => boolean} Act
 */

/**
 * The host's next step, for a TV that plays, while a feature has the table wait for it.
 * @typedef {{label: string, action: import("../core/types.js").Action}} WayOn
 */

/**
 * What a feature's tv.js exports.
 * @typedef {object} Feature
 * @property {(shot: import("./director.js").Shot) => void} [draw] Called in every scene.
 * @property {(signal: import("../core/table-link.js").Signal, version: number) => void} [hear]
 *   Called with what passes for a moment, and the table's version when it was sent.
 * @property {(table: import("../core/table.js").Table) => WayOn | null} [wayOn]
 * @property {Record<string, Act>} [ACTS] Each by the id of its section.
 */

/** @type {Feature[]} */
export const FEATURES = [evening, teams, guesses, show, lesson, cheers, readAloud];
