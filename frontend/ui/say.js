// The catalogue's phrases as nodes. A string in a slot is isolated, since it may be a name in any
// script; a number follows the language; a node goes in as it is.

import { language, number, pieces, pluralWording, wording } from "../core/words.js";
import { element } from "./dom.js";

/** @typedef {string | number | Node} Value */

// The browser knows what a catalogue cannot, such as "Ana e Inés" beside "Ana y Ben". An old TV
// lacks it, and its English would put a comma before "and".
const { ListFormat } = Intl;
const lists = ListFormat && language !== "en" ? new ListFormat(language) : null;

/**
 * @param {string} text
 * @param {Record<string, Value>} [values]
 */
export function say(text, values = {}) {
  return nodes(wording(text), values);
}

/**
 * A phrase in the form that `count` takes. The count is also the slot `{count}`.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Record<string, Value>} [values]
 */
export function sayCount(one, many, count, values = {}) {
  return nodes(pluralWording(one, many, count), { count, ...values });
}

/**
 * "Ana, Ben and Cleo".
 * @param {Value[]} items
 */
export function sayList(items) {
  if (items.length < 2) return nodes(items.length ? "{only}" : "", { only: items[0] });
  if (lists) {
    const waiting = items.map(node);
    const texts = waiting.map((each) => (typeof each === "string" ? each : each.textContent || ""));
    const said = document.createDocumentFragment();
    for (const { type, value } of lists.formatToParts(texts)) {
      said.append(type === "element" ? waiting.shift() || "" : value);
    }
    return said;
  }
  const others = items.slice(0, -1).reduce((some, more) => say("{some}, {more}", { some, more }));
  return say("{others} and {last}", { others, last: items[items.length - 1] });
}

/**
 * A name or a code, which a browser must neither translate nor let pull its neighbours out of order.
 * @param {string} text
 * @returns {HTMLElement}
 */
export const isolated = (text) => element("bdi", { translate: "no" }, text);

/**
 * @param {string} text
 * @param {Record<string, Value>} values
 */
function nodes(text, values) {
  const said = document.createDocumentFragment();
  said.append(...pieces(text, (slot) => node(values[slot])));
  return said;
}

/** @param {Value} value */
function node(value) {
  if (typeof value === "number") return number(value);
  return typeof value === "string" ? isolated(value) : value;
}
