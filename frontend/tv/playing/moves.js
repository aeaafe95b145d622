// What a TV that plays offers in each state of the table. In every one there is a way on.

import { call } from "../../core/api.js";
import { t } from "../../core/words.js";
import { find } from "../../ui/find.js";
import { say } from "../../ui/say.js";
import { FEATURES } from "../features.js";

/** @import { Action, Hint, Player, Turn } from "../../core/types.js" */
/** @import { Playing } from "./playing.js" */

/**
 * @typedef {object} Move
 * @property {Node | string} label
 * @property {(() => unknown) | null} act Null while there is something to do first.
 * @property {Player} [player] Whose move it is.
 * @property {boolean} [isAside] It has a small button, which OK presses only after an arrow.
 * @property {string} [shortcut]
 */

/** The usual move comes first. @param {Playing} playing @returns {Move[]} */
export function movesFor(playing) {
  const { table, hand } = playing;
  /** @param {Node | string} label @param {Action} action */
  const move = (label, action) => ({ label, act: () => playing.act(action) });
  const undo = { ...move(t("Undo"), { type: "undo", version: table.version }), isAside: true };
  const asides = table.host.undo ? [undo] : [];

  const offers = FEATURES.map((feature) => feature.wayOn?.(table));
  const offer = offers.find(Boolean);
  if (offer) return [move(offer.label, offer.action), ...asides];
  if (table.host.may.includes("start")) return [move(t("Start"), { type: "start" })];
  if (!table.running)
    return table.result ? [move(t("Rematch"), { type: "rematch" }), ...asides] : [];
  if (!hand.turn) return [...forTheAbsent(playing), ...asides];
  return table.real_dice ? [...marks(playing, hand.turn), ...asides] : throws(playing, hand.turn);
}

/** @param {Playing} playing @param {Turn} turn @returns {Move[]} */
function throws(playing, turn) {
  const { table, hand } = playing;
  const act = hand.mayThrow ? () => hand.throw() : null;
  const moves = [{ label: hand.label, act, player: playing.row(turn.seat) }];
  if (!(hand.hasDice && table.settings.coach) || hand.isHopeless) return moves;
  return [...moves, { label: t("Hint"), act: () => hint(playing, turn), isAside: true }];
}

/** Picks the dice that the coach would throw again. @param {Playing} playing @param {Turn} turn */
async function hint(playing, turn) {
  const { hand, link } = playing;
  const path = `pages/${link.code}/advice?seat=${turn.seat}`;
  /** @type {Hint | undefined} */
  const advice = await call(path, { token: link.options.token }).catch((refusal) =>
    playing.complain(refusal.message),
  );
  if (hand.turn !== turn || !advice?.options.length) return;
  hand.pick(advice.options[0].reroll);
  playing.redraw();
  find("#moves > .primary").focus();
}

/** @param {Playing} playing @param {Turn} turn @returns {Move[]} */
function marks(playing, { seat }) {
  /** @param {boolean} hit */
  const mark = (hit) => () => playing.hand.play({ type: "mark", hit });
  return [
    { label: t("Miss"), act: mark(false), shortcut: "M", player: playing.row(seat) },
    { label: t("Hit"), act: mark(true), shortcut: "H" },
  ];
}

/**
 * The table waits for a phone, or for somebody to come back. Bots need no help.
 * @param {Playing} playing
 * @returns {Move[]}
 */
function forTheAbsent(playing) {
  const { table, hand } = playing;
  const awaited = table.players.find((row) => table.awaits(row.seat) && !row.bot && !row.autoplay);
  if (awaited) {
    const act = () => {
      hand.choose(awaited.seat);
      hand.throw();
      playing.redraw();
    };
    return [{ label: say("Throw for {name}", { name: awaited.name }), act, isAside: true }];
  }
  const away = table.turns.size ? undefined : table.players.find((row) => row.away);
  if (!away) return [];
  const act = () => playing.act({ type: "return", seat: away.seat });
  return [{ label: t("I’m back"), act, player: away }];
}
