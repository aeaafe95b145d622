// A name on the TV is drawn at 1rem or more, which is 16 px at 720p. Where names are too long for
// the narrowest columns at that size, a list shows fewer at a time.

/** The width that a name has in one of the standings' two columns, in rem. */
const NARROWEST = 7.8;

const pen = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/** @param {{name: string}[]} players */
export function hasLongNames(players) {
  pen.font = "700 100px Rubik, sans-serif";
  return players.some(({ name }) => pen.measureText(name).width > 100 * NARROWEST);
}
