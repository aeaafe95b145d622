// A play put into words.

import { t } from "../../core/words.js";
import { die } from "../../ui/dice/dice.js";
import { element } from "../../ui/dom.js";
import { nameplate } from "../../ui/players.js";
import { say } from "../../ui/say.js";

/** @import { Table } from "../../core/table.js" */
/** @import { Shown } from "./reveal.js" */

/** @param {number[]} faces @returns {HTMLElement} */
export const smallDice = (faces) =>
  element("span", { class: "dice small-dice" }, ...faces.map((face) => die(face)));

/** "3 + 2 = 5", and then how that went. @param {Table} table @param {Shown} play */
export function headline(table, play) {
  const { pair = [], dice = [] } = play;
  const [first, second = 0] = pair.map((position) => dice[position - 1]);
  const sum = first + second;
  const hopeless = Boolean(table.rows.get(play.seat)?.hopeless);
  const words = outcome(play, sum - table.roundRules(play.round).target, hopeless);
  const how = element("b", { class: play.hit && "cheer" }, words);
  const working = element("bdi", { dir: "ltr" }, `${first} + ${second} = ${sum}`);
  return second ? [working, " ", how] : [how];
}

/** @param {Shown} play @param {number} offBy @param {boolean} hopeless */
function outcome({ hit, points, throws_left, stood }, offBy, hopeless) {
  if (hit) return points ? t("Hit! +{points}", { points }) : t("Hit!");
  if (throws_left) return hopeless ? t("No hit") : t("Not yet");
  if (stood) return t("No hit");
  return Math.abs(offBy) === 1 ? t("So close!") : t("Miss");
}

/** Whose play it was, and which dice they threw again. @param {Table} table @param {Shown} play */
export function remark(table, play) {
  if (!play.thrownAgain.length) return [gist(table, play)];
  const dice = smallDice(play.thrownAgain);
  return [gist(table, play), " ", element("span", {}, say("(threw {dice} again)", { dice }))];
}

/** The same in one line, with its dice. @param {Table} table @param {Shown} play */
export function footnote(table, play) {
  return play.dice ? [gist(table, play), " ", smallDice(play.dice)] : [gist(table, play)];
}

/** @param {Table} table @param {Shown} play */
function gist(table, play) {
  const { hit, points, round } = play;
  const player = nameplate(table.rows.get(play.seat) ?? play);
  const { target } = table.roundRules(round);
  if (hit && round > table.rules.rounds.length) return say("{player} stays in", { player });
  if (hit) return say("{player} scores {points}", { player, points });
  if (play.throws_left) return say("{player} needs {target}", { player, target });
  return say("{player} needed {target}", { player, target });
}
