// A long list of players, shown a page at a time and searched by name. The server does the
// matching, so that a name is found here by the same spellings as on the list that guests join from.

import { tn } from "../../core/words.js";
import { put } from "../../ui/drawing.js";
import { find, onPress } from "../../ui/find.js";
import { complain } from "../notice.js";

/** @import { Page } from "../types.js" */

/**
 * The seats whose names hold this text; none if the server cannot say.
 * @param {Page["session"]} session
 * @param {string} text
 * @returns {Promise<number[]>}
 */
export function seatsMatching(session, text) {
  return session.ask("pages", `/matches?${new URLSearchParams({ find: text })}`).catch((error) => {
    complain(error.message);
    return [];
  });
}

/**
 * Gives the function that picks the rows to draw, and keeps the two controls in step.
 * @param {{search: string, more: string}} controls The selectors of the search field and the "Show more" button.
 * @param {number} size How many are shown at first. A shorter list has no search.
 * @param {Page} page
 */
export function finder({ search, more }, size, { session, redraw }) {
  const field = find(search, HTMLInputElement);
  let limit = size;
  /** The latest search: its text, and how many seats the table had. */
  let asked = "";
  /** @type {Set<number> | null} */
  let matches = null;

  /** Until the answer comes, the last one stands. @param {string} text */
  async function seek(text) {
    const question = `${text} ${session.table.rows.size}`;
    if (question === asked) return;
    asked = question;
    if (!text) {
      matches = null;
      return;
    }
    const seats = await seatsMatching(session, text);
    if (question !== asked) return;
    matches = new Set(seats);
    redraw();
  }

  field.addEventListener("input", () => {
    limit = size;
    redraw();
  });
  onPress(more, () => {
    limit += size;
    redraw();
  });

  /**
   * @template {{seat: number}} T
   * @param {T[]} rows
   */
  return (rows) => {
    const long = rows.length > size;
    seek(long ? field.value.trim() : "");
    const found = rows.filter(({ seat }) => !matches || matches.has(seat));
    const count = found.length - limit;
    field.hidden = !long;
    find(more).hidden = count <= 0;
    put(find(more), tn("Show more ({count} left)", "Show more ({count} left)", count));
    return found.slice(0, limit);
  };
}
