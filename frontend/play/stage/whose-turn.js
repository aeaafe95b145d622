// Whose turn it is: in words, and in the seat's colour all round the felt when it is this device's.

import { throwCount } from "../../core/wording/rules.js";
import { t, tn } from "../../core/words.js";
import { waitingFor } from "../../features/teams/teams.js";
import { element } from "../../ui/dom.js";
import { button, drawList, put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { avatar, nameplate, tint } from "../../ui/players.js";
import { say } from "../../ui/say.js";

/** @import { Table } from "../../core/table.js" */
/** @import { Named, Turn } from "../../core/types.js" */
/** @import { Session } from "../session.js" */
/** @import { Page, View } from "../types.js" */

/** @typedef {[words: Node | string, pictured?: Named]} Line */

const OTHER_TURNS_SHOWN = 4;

/** @type {View} */
export function whoseTurnView(page) {
  const { session, hand, reveal, redraw } = page;

  /** @param {number} seat */
  function choose(seat) {
    hand.choose(seat);
    redraw();
  }

  return (table) => {
    const { turn } = hand;
    const player = turn ? session.row(turn.seat) : table.now.thrower;
    document.body.classList.toggle("my-turn", Boolean(turn) && !reveal.moment);
    if (player) tint(document.body, player);
    find("#controls").classList.toggle("over", !table.running);
    if (!table.running) return;

    const [words, pictured] = lineOfTheMoment(page) ?? turnLine(session, turn);
    put(find("#whose"), pictured ? [avatar(pictured), element("span", {}, words)] : words);
    find("#stage").classList.toggle("passed-round", session.localPlayers.length > 1);
    if (pictured) tint(find("#whose"), pictured).style.setProperty("--letters", letters(pictured));
    drawThrowCount(table, reveal.moment ? null : (turn ?? table.turns.get(player?.seat ?? 0)));
    find("#sitting-out").hidden = !isOutOfPlayoff(session);

    const others = hand.turns
      .filter((other) => other !== turn)
      .sort((one, other) => one.round - other.round)
      .slice(0, OTHER_TURNS_SHOWN)
      .map(({ seat }) => session.row(seat));
    drawList(find("#other-turns"), "li", others, (row) => {
      const name = nameplate(row);
      const label = row.behind ? say("{name} catches up", { name }) : name;
      return button(`turn-${row.seat}`, () => choose(row.seat), {}, label);
    });
  };
}

/**
 * While a finished turn's dice are on show, it is not yet called anybody else's turn.
 * @param {Page} page
 * @returns {Line | null}
 */
function lineOfTheMoment({ session, hand: { turn }, reveal: { moment } }) {
  if (!moment || moment.throws_left) return null;
  if (!turn) {
    if (!session.table.now.thrower) return null;
    const { seat, name, emblem } = moment;
    return [
      say("{name}’s throw", { name }),
      session.table.rows.get(seat) ?? { seat, name, emblem },
    ];
  }
  const next = session.row(turn.seat);
  if (turn.seat === moment.seat) return [t("Get ready…")];
  if (session.isPersonal && session.localPlayers.length === 1 && session.playsHere(next))
    return [t("You’re next"), next];
  return [say("Next: {name}", { name: next.name }), next];
}

/** @param {Session} session @param {Turn | null} turn @returns {Line} */
export function turnLine(session, turn) {
  const { table, isHost, seats, localPlayers: own } = session;
  const row = turn && session.row(turn.seat);
  if (row?.behind) return [say("{name} catches up", { name: row.name }), row];
  if (row && session.isPersonal && session.playsHere(row))
    return [say("Your turn, {name}!", { name: row.name }), row];
  if (!isHost && seats.length) {
    if (!own.length) return [t("The host has removed you, and can let you back in.")];
    if (own.every((each) => each.away)) return [t("You’re away. Your seat is kept.")];
    if (own.every((each) => each.away || each.autoplay)) return [t("The table throws for you.")];
  }
  const { thrower, overtime, waiting } = table.now;
  const player = row ?? thrower;
  if (player?.bot) return [say("{name} the bot throws", { name: player.name }), player];
  if (player) return [say("{name}’s turn", { name: player.name }), player];
  if (overtime) return [t("Latecomers are catching up")];
  if (table.teams.awaited) return [waitingFor(table.teams.awaited)];
  // Translators: So many players.
  if (waiting) return [tn("{count} still to throw", "{count} still to throw", waiting)];
  if (isHost) return [t("Everyone is away. Tap a name on the sheet to bring them back.")];
  return [t("Everyone is away. The game waits.")];
}

/** The length of a name's longer line, if it takes two. @param {Named} player */
function letters({ name }) {
  return String(Math.max(name.length / 2, ...name.split(" ").map((word) => word.length)));
}

/** @param {Session} session */
function isOutOfPlayoff({ table, isPersonal, localPlayers }) {
  if (table.status !== "playoff" || !isPersonal || !localPlayers.length) return false;
  return !localPlayers.some((row) => Boolean(row.contender));
}

/**
 * Real dice that are entered as hit or miss are a whole turn, so there is no throw to count.
 * @param {Table} table @param {Turn | null | undefined} turn
 */
function drawThrowCount(table, turn) {
  const count = turn ? table.roundRules(turn.round).rerolls.length + 1 : 0;
  find("#throw-count").hidden = count < 2 || (table.real_dice && !turn?.dice.length);
  put(find("#throw-count"), throwCount(table, turn?.throw ?? 1, count));
}
