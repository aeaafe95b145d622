// Large dice, as cubes that tumble and land. Their tray is an element of class "cubes", and
// positions count from 1. A page that uses them links cubes.css.

import { FLIGHT_MS } from "../../features/show/build-ups.js";
import { element, fill, prefersStillness } from "../dom.js";

const SIDES = [1, 2, 3, 4, 5, 6];
const SETTLE_MS = 380;
const SPIN_MS = 520;
/** By face: the turns about x and y, in degrees, that bring it to the front. */
const FACING = [
  [0, 0],
  [0, 0],
  [-90, 0],
  [0, -90],
  [0, 90],
  [90, 0],
  [0, 180],
];

/**
 * Lays the dice down at once. Face 0 is a die that has not been thrown.
 * @param {HTMLElement} tray
 * @param {number[]} faces
 * @param {number[]} [pair] The positions to pick out.
 */
export function layCubes(tray, faces, pair = []) {
  tray.dataset.count = String(faces.length);
  tray.classList.toggle("has-pair", pair.length > 0);
  fill(tray, ...faces.map((face, index) => cube(face, pair.includes(index + 1))));
}

/**
 * Throws the dice at the positions in `reroll`, or all if it is empty, and resolves when the last
 * has landed, after `ms`. Until a die settles, it moves in the same way whatever it will show.
 * @param {HTMLElement} tray
 * @param {number[]} faces
 * @param {{reroll?: number[], ms?: number, onLanding?: () => void}} [options]
 */
export async function throwCubes(tray, faces, { reroll = [], ms = FLIGHT_MS, onLanding } = {}) {
  const thrown = reroll.length ? reroll : faces.map((_, index) => index + 1);
  layCubes(
    tray,
    faces.map((face, index) => (thrown.includes(index + 1) ? 0 : face)),
  );
  const landings = thrown.map(async (position, order) => {
    const isLast = order === thrown.length - 1;
    const flying = /** @type {HTMLElement} */ (tray.children[position - 1]);
    await fly(flying, faces[position - 1], isLast ? ms : Math.min(ms, FLIGHT_MS - 90), order);
    if (!flying.parentNode) return;
    flying.replaceWith(cube(faces[position - 1], false));
    if (onLanding) onLanding();
  });
  await Promise.all(landings);
}

/**
 * @param {number} face
 * @param {boolean} counts
 * @returns {HTMLElement}
 */
function cube(face, counts) {
  const sides = SIDES.map((side) =>
    element("i", { class: side === (face || 1) ? "die" : "die shaded", "data-face": face && side }),
  );
  const cores = SIDES.map(() => element("i", { class: "core" }));
  const body = element("span", { class: "body" }, ...cores, ...sides);
  body.style.transform = turned(face, 0);
  const meaning = face ? { role: "img", "aria-label": face } : { "aria-hidden": "true" };
  const attributes = { class: counts ? "cube counts" : "cube", ...meaning };
  return element("span", attributes, element("span", { class: "tilt" }, body));
}

/**
 * @param {HTMLElement} flying
 * @param {number} face
 * @param {number} ms
 * @param {number} order
 */
async function fly(flying, face, ms, order) {
  flying.classList.add("rolling");
  if (prefersStillness()) return rest(ms - FLIGHT_MS);
  const tilt = flying.children[0];
  const body = tilt.children[0];
  body.querySelectorAll(".die").forEach((side, index) => {
    side.setAttribute("data-face", String(index + 1));
  });
  flying.animate(bounces(order), { duration: Math.min(ms, FLIGHT_MS - 100) });
  const spinning = ms - SETTLE_MS;
  const spin = body.animate([{ transform: turned(0, -1) }, { transform: turned(0, 0) }], {
    duration: spinning / Math.ceil(spinning / SPIN_MS),
    iterations: Number.POSITIVE_INFINITY,
    direction: order % 2 ? "reverse" : "normal",
  });
  if (ms > FLIGHT_MS) flying.classList.add("late");
  await rest(spinning);
  spin.cancel();
  flying.classList.remove("late");
  body.animate([{ transform: turned(0, order % 2 ? 1 : -1) }, { transform: turned(face, 0) }], {
    duration: SETTLE_MS,
    easing: "cubic-bezier(0.2, 0.6, 0.4, 1.12)",
    fill: "forwards",
  });
  return rest(SETTLE_MS);
}

/**
 * In from the side, and three bounces, each lower than the last.
 * @param {number} order
 * @returns {Keyframe[]}
 */
function bounces(order) {
  const from = -1.5 - 0.25 * order;
  const path = [
    [0, 1, -0.5],
    [0.28, 0.5, 0.04],
    [0.48, 0.26, -0.3],
    [0.68, 0.09, 0.02],
    [0.84, 0.03, -0.09],
    [1, 0, 0],
  ];
  return path.map(([offset, away, height], step) => ({
    offset,
    opacity: step ? 1 : 0,
    transform: `translate(${away * from}em, ${height}em)`,
    easing: step % 2 ? "ease-out" : "ease-in",
  }));
}

/**
 * @param {number} face
 * @param {number} laps
 */
function turned(face, laps) {
  const [x, y] = FACING[face];
  return `rotateX(${x + 360 * laps}deg) rotateY(${y + 360 * laps}deg)`;
}

/** @type {(ms: number) => Promise<void>} */
const rest = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
