// What the parts of the play page share.

/**
 * @typedef {object} Page
 * @property {import("./session.js").Session} session
 * @property {import("./tokens.js").Tokens} tokens
 * @property {import("./hand.js").Hand} hand
 * @property {import("./stage/reveal.js").Reveal} reveal
 * @property {import("./join/joining.js").Joining} joining
 * @property {() => void} redraw
 */

/**
 * A view wires its controls once, and gives the function that draws it.
 * @typedef {(page: Page) => (table: import("../core/table.js").Table) => void} View
 */

export {};
