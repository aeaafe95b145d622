// The lobby's seats, which the host can put in order.

import { t } from "../../core/words.js";
import { drawing } from "../../ui/dom.js";
import { button, drawList } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { playerLabel } from "./label.js";

/** @import { Player } from "../../core/types.js" */
/** @import { Session } from "../session.js" */

/**
 * @param {Session} session
 * @param {Player[]} rows
 * @param {(seat: number) => void} openPlayer
 */
export function drawSeats(session, rows, openPlayer) {
  // The first seat goes up to the end, and the last down to the start: the table is round.
  function move(/** @type {number} */ seat, /** @type {number} */ step) {
    const seats = session.table.players.map((row) => row.seat);
    const from = seats.indexOf(seat);
    const to = (from + step + seats.length) % seats.length;
    seats.splice(to, 0, ...seats.splice(from, 1));
    session.act({ type: "reorder", seats });
  }

  /** @param {number} seat @param {"up" | "down"} way @param {string} label */
  function arrow(seat, way, label) {
    const attributes = { class: "round subtle", "aria-label": label };
    const step = () => move(seat, way === "up" ? -1 : 1);
    return button(`${way}-${seat}`, step, attributes, drawing(`icon-${way}`));
  }

  const movable = session.isHost && session.table.players.length > 1;
  const lines = rows.map((row) => {
    return { ...row, movable, mayOpen: session.isHost || session.playsHere(row) };
  });
  drawList(find("#seats"), "li", lines, (row) => {
    const { seat, name, phone } = row;
    const label = playerLabel(row, { phone }, row.mayOpen ? openPlayer : null);
    if (!movable) return label;
    const up = arrow(seat, "up", t("Move {name} up", { name }));
    return [label, up, arrow(seat, "down", t("Move {name} down", { name }))];
  });
}
