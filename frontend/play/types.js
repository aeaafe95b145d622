// What the play page gives its views, and what it asks of a feature.

/**
 * @typedef {object} Page
 * @property {import("./session.js").Session} session The table, and the way to act on it.
 * @property {import("./hand.js").Hand} hand The turn that this device is playing.
 * @property {import("./stage/reveal.js").Reveal} reveal The throw that is on show.
 * @property {() => void} redraw
 */

/**
 * A view wires its controls once, and gives the function that draws it, if it needs one.
 * @typedef {(page: Page) => ((table: import("../core/table.js").Table) => void) | void} View
 */

/**
 * What a feature's phone.js exports.
 * @typedef {object} Feature
 * @property {View[]} VIEWS
 * @property {(tokens: import("./tokens.js").Tokens) => Promise<void>} [readAddress] Follows a link
 *   of the feature's own, before the table is shown.
 */

export {};
