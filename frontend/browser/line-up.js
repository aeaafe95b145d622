// Who has been named on the home page: for the table being set up, and for the last one opened.

import { keep, recall } from "./storage.js";

/**
 * @typedef {object} Seat
 * @property {string} name As typed, and so perhaps empty.
 * @property {boolean} [listed] It came from a list, which was loaded or pasted.
 * @property {boolean} [pupil] That list was asked for with the button Class list.
 * @property {string | null} [team] What the class list's Team, Table or Group column said.
 */

/** @returns {Seat[] | null} */
export const draftSeats = () => recall("draft-seats");

/** @param {Seat[] | null} seats */
export const keepDraftSeats = (seats) => keep("draft-seats", seats);

/** @returns {Seat[]} */
export function lastSeats() {
  const last = recall("last-seats");
  return last ? last.seats : [];
}

/**
 * @param {string} code
 * @param {Seat[]} seats
 */
export const keepLastSeats = (code, seats) => keep("last-seats", { code, seats });

/**
 * Brings the last table's names up to date. Those from a class list stay known as such.
 * @param {string} code
 * @param {string[]} names
 */
export function reviseLastSeats(code, names) {
  const known = new Map(lastSeats().map((seat) => [seat.name.trim(), seat]));
  const seats = names.map((name) => known.get(name) || { name });
  keepLastSeats(code, seats);
}

/**
 * A table that is struck off leaves no names behind.
 * @param {string} code
 */
export function forgetLastSeats(code) {
  const last = recall("last-seats");
  if (last && last.code === code) keep("last-seats", null);
}

/** @param {Seat} seat */
export const isNamed = (seat) => seat.name.trim() !== "";
