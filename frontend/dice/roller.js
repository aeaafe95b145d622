// The plain roller: up to six dice, of which a tap holds any, their sum, and the last few throws.

import { number, t } from "../core/words.js";
import { layCubes, throwCubes } from "../ui/dice/cubes.js";
import { die } from "../ui/dice/dice.js";
import { element, fill } from "../ui/dom.js";
import { find } from "../ui/find.js";
import { offerMute, play } from "../ui/sound.js";
import { randomFace } from "./faces.js";

/** @typedef {{button: HTMLElement, face: number, held: boolean}} Die Face 0 is not yet thrown. */

const THROWS_KEPT = 6;

const tray = find("#tray");
const sum = find("#sum");
const earlier = find("#earlier-throws");
/** @type {Die[]} */
let dice = [];
/** Counts the throws, so that one which was overtaken says nothing when it lands. */
let latest = 0;

function layOut() {
  pickUp();
  const count = Number(find("#how-many :checked", HTMLInputElement).value);
  dice = Array.from({ length: count }, newDie);
  tray.dataset.count = String(count);
  fill(tray, ...dice.map(({ button }) => button));
}

function newDie() {
  // Translators: On a die that is kept for the next throw. Keep it short.
  const button = element("button", { type: "button", class: "cubes", "data-held": t("Held") });
  const made = { button, face: 0, held: false };
  layCubes(button, [0]);
  hold(made, false);
  button.addEventListener("click", (/** @type {MouseEvent} */ { detail }) => {
    // After a tap, the space bar should throw, and not press this die again.
    if (detail) button.blur();
    if (made.face) hold(made, !made.held);
    else throwDice();
  });
  return made;
}

/**
 * @param {Die} each
 * @param {boolean} held
 */
function hold(each, held) {
  const { button, face } = each;
  each.held = held;
  button.setAttribute("aria-pressed", String(held));
  button.setAttribute("aria-label", face ? t("Hold the {face}", { face }) : t("Not thrown yet"));
}

function pickUp() {
  latest += 1;
  if (!sum.textContent) return;
  fill(sum);
  earlier.prepend(
    element("li", { class: "dice small-dice" }, ...dice.map(({ face }) => die(face))),
  );
  if (earlier.children.length > THROWS_KEPT) earlier.children[THROWS_KEPT].remove();
  find("#earlier").hidden = false;
}

/** With every die held, the turn is over, and all are thrown afresh. */
async function throwDice() {
  pickUp();
  const mine = latest;
  const loose = dice.filter(({ held }) => !held);
  const thrown = loose.length ? loose : dice;
  const faces = thrown.map(randomFace);
  for (const each of thrown) hold(Object.assign(each, { face: 0 }), false);
  play("roll");
  await Promise.all(thrown.map(({ button }, index) => throwCubes(button, [faces[index]])));
  if (mine !== latest) return;
  thrown.forEach((each, index) => {
    hold(Object.assign(each, { face: faces[index] }), false);
  });
  const lying = dice.map(({ face }) => face);
  const total = number(lying.reduce((a, b) => a + b));
  fill(sum, lying.length > 1 ? `${lying.join(" + ")} = ${total}` : total);
}

// A link such as `dice#3` asks for that many dice.
for (const choice of find("#how-many").querySelectorAll("input"))
  if (location.hash === `#${choice.value}`) choice.checked = true;
offerMute(find("#sound"));
addEventListener("pageshow", layOut);
find("#how-many").addEventListener("change", layOut);
find("#throw").addEventListener("click", throwDice);
addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (event.key !== " " || target.matches("button, input:not(:checked)")) return;
  event.preventDefault();
  if (!event.repeat) throwDice();
});
layOut();
