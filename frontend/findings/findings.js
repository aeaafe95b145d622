// Keeps an element filled with what the server draws of a table: its findings, or a slide.

import { call, Refusal } from "../core/api.js";
import { fill } from "../ui/dom.js";

const SHORTEST_REST_MS = 700;
// The longer the server takes over a large table, the longer it is left to the game.
const REST_PER_WORK = 5;

/**
 * Gives the function to call whenever the table has changed.
 * @param {HTMLElement} findings
 * @param {HTMLElement} problem
 * @param {() => string} path The route under `api/` that draws them.
 * @param {string | null} [token]
 * @param {number} [restMs] Between two fetches, for what must not be kept waiting.
 */
export function followFindings(findings, problem, path, token, restMs) {
  /** @type {HTMLElement | null} */
  let shown = null;
  let stale = false;
  let busy = false;

  async function fetchFindings() {
    try {
      show((await call(path(), { token })).html);
      fill(problem);
      return true;
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      fill(problem, refusal.message);
      stale = stale || [0, 429, 503].includes(refusal.status);
      return false;
    }
  }

  /**
   * Replaces only what has changed, so that the focus, a selection and an open table all stay.
   * @param {string} html
   */
  function show(html) {
    const fresh = new DOMParser().parseFromString(html, "text/html").body;
    if (shown) {
      patch(findings, shown, fresh);
    } else {
      fill(findings, ...fresh.cloneNode(true).childNodes);
      const anchor = document.getElementById(location.hash.slice(1));
      if (anchor) anchor.scrollIntoView();
    }
    shown = fresh;
  }

  return async () => {
    stale = true;
    if (busy) return;
    busy = true;
    while (stale) {
      stale = false;
      const start = performance.now();
      const reached = await fetchFindings();
      const usual = Math.max(SHORTEST_REST_MS, REST_PER_WORK * (performance.now() - start));
      const rest = restMs === undefined ? usual : reached ? restMs : SHORTEST_REST_MS;
      await new Promise((resolve) => setTimeout(resolve, rest));
    }
    busy = false;
  };
}

/**
 * Changes the content of `live`, which was made from `before`, to that of `after`.
 * @param {Node} live
 * @param {Node} before
 * @param {Node} after
 */
function patch(live, before, after) {
  if (before.childNodes.length !== after.childNodes.length) {
    fill(live, ...after.cloneNode(true).childNodes);
    return;
  }
  Array.from(live.childNodes).forEach((node, index) => {
    const [old, fresh] = [before.childNodes[index], after.childNodes[index]];
    if (old.isEqualNode(fresh)) return;
    if (node instanceof Element && identity(old) === identity(fresh)) {
      patchAttributes(node, /** @type {Element} */ (old), /** @type {Element} */ (fresh));
      patch(node, old, fresh);
    } else {
      node.replaceWith(fresh.cloneNode(true));
    }
  });
}

/** An element is kept unless its kind or its `data-key` changes. @param {Node} node */
const identity = (node) =>
  `${node.nodeName} ${node instanceof Element && node.getAttribute("data-key")}`;

/** @param {Element} live @param {Element} before @param {Element} after */
function patchAttributes(live, before, after) {
  for (const name of before.getAttributeNames())
    if (!after.hasAttribute(name)) live.removeAttribute(name);
  for (const { name, value } of Array.from(after.attributes))
    if (before.getAttribute(name) !== value) live.setAttribute(name, value);
}
