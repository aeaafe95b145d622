// What is read aloud, in the same words on a phone and on the TV.

import { winningTotal } from "../../core/wording/results.js";
import { withTarget } from "../../core/wording/rules.js";
import { sentences, t, tn } from "../../core/words.js";
import { someNames } from "../../ui/players.js";
import { sayList } from "../../ui/say.js";
import { championsHeadline, crowningTotal } from "../evening/words.js";

/** @import { Play, Table } from "../../core/table.js" */
/** @import { Turn } from "../../core/types.js" */
/** @import { Line } from "./voice.js" */

/** "Ana: 4 and 1 make 5. Miss". @param {Table} table @param {Play} play @returns {Line[]} */
export function throwLines(table, play) {
  const { name, dice, seat, round } = play;
  const verdict = outcome(play);
  const text = dice
    ? t("{name}: {faces}. {verdict}", { name, faces: faces(dice, play), verdict })
    : t("{name}: {verdict}", { name, verdict });
  return [{ kind: "throw", about: `${table.game} ${seat} ${round} ${play.throw} ${text}`, text }];
}

/** Two dice are added up, and so is a pair that hit. @param {number[]} dice @param {Play} play */
function faces(dice, { hit, pair = [] }) {
  const counted = hit && pair.length ? pair.map((position) => dice[position - 1]) : dice;
  if (counted.length !== 2) return String(sayList(counted).textContent);
  const [first, second] = counted;
  // Translators: Read aloud, of two dice: “4 and 1 make 5”.
  return t("{first} and {second} make {sum}", { first, second, sum: first + second });
}

/** @param {Play} play */
function outcome({ hit, points, throws_left, stood }) {
  if (hit)
    return sentences([t("Hit!"), points ? tn("{count} point", "{count} points", points) : ""]);
  if (throws_left) return t("Not yet");
  return stood ? t("No hit") : t("Miss");
}

/**
 * "Ben’s turn (target 3)".
 * @param {Table} table
 * @param {Turn | null | undefined} own The turn that this screen is playing, if any.
 * @returns {Line[]}
 */
export function turnLines(table, own) {
  const { thrower, held, round, target } = table.now;
  if (held || round === null || target === null) return [];
  const player = own ? table.rows.get(own.seat) : thrower;
  // Everyone is called as a round opens, and not again by a phone that has had its own turn.
  if (!player && (table.order !== "together" || table.now.played > 0)) return [];
  const whose = player ? t("{name}’s turn", { name: player.name }) : t("Everyone, throw!");
  const about = `${table.game} ${own ? own.round : round} ${player?.seat}`;
  return [{ kind: "turn", about, text: withTarget(table, whose, own ? own.target : target) }];
}

/** "Ana wins! with 12 points". @param {Table} table @returns {Line[]} */
export function resultLines({ game, result, evening }) {
  // The evening's champion takes the place of the game's winner on the screen.
  if (!result || evening.podium.length) return [];
  const { winners } = result;
  if (!winners) return [{ kind: "result", about: `${game}`, text: t("Game over") }];
  const names = String(someNames(winners).textContent);
  const headline =
    winners.count > 1 ? t("{names} share the win!", { names }) : t("{names} wins!", { names });
  const text = sentences([headline, winningTotal(result)]);
  return [{ kind: "result", about: `${game} ${text}`, text }];
}

/** "Ana is the champion! with 30 points from 2 games". @param {Table} table @returns {Line[]} */
export function championLines({ evening }) {
  const [champions] = evening.podium;
  if (!champions) return [];
  const headline = String(championsHeadline(champions).textContent);
  const text = sentences([headline, crowningTotal(evening)]);
  return [{ kind: "result", about: text, text }];
}
