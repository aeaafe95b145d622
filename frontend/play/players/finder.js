// A long list of players, shown a page at a time and searched by name.

import { tn } from "../../core/words.js";
import { put } from "../../ui/drawing.js";
import { find, onPress } from "../../ui/find.js";

/** @type {Map<string, string>} */
const plainNames = new Map();

/**
 * Gives the function that picks the rows to draw, and keeps the two controls in step.
 * @param {{search: string, more: string}} controls The selectors of the search field and the "Show more" button.
 * @param {number} page How many are shown at first. A shorter list has no search.
 * @param {() => void} redraw
 */
export function finder({ search, more }, page, redraw) {
  let limit = page;

  find(search, HTMLInputElement).addEventListener("input", () => {
    limit = page;
    redraw();
  });
  onPress(more, () => {
    limit += page;
    redraw();
  });

  /**
   * @template {{name: string}} T
   * @param {T[]} rows
   */
  return (rows) => {
    const long = rows.length > page;
    const sought = long ? plain(find(search, HTMLInputElement).value) : "";
    const found = sought ? rows.filter((row) => plainName(row.name).includes(sought)) : rows;
    const count = found.length - limit;
    find(search).hidden = !long;
    find(more).hidden = count <= 0;
    put(find(more), tn("Show more ({count} left)", "Show more ({count} left)", count));
    return found.slice(0, limit);
  };
}

/** @param {string} text */
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").trim().toLowerCase();

/** @param {string} name */
function plainName(name) {
  const known = plainNames.get(name) ?? plain(name);
  plainNames.set(name, known);
  return known;
}
