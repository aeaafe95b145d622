// Drawing again only what has changed, so that focus, taps under way and animations survive.

import { element, fill } from "./dom.js";

/** @typedef {Node | string | (Node | string)[]} Content */

const TAPPING_MS = 5000;

/** A copy of what `put` last put in each element. @type {WeakMap<Element, Node>} */
const lastPut = new WeakMap();
/** The item from which each line of a list was last drawn, as JSON. @type {WeakMap<Element, string>} */
const lastItem = new WeakMap();

/**
 * Fills `parent`, unless it was given the same the last time. So an entrance plays once, and a
 * screen reader hears nothing twice.
 * @param {Element} parent
 * @param {...Content} content
 */
export function put(parent, ...content) {
  const draft = element("div", {}, ...flat(content));
  if (draft.isEqualNode(lastPut.get(parent) ?? null)) return;
  lastPut.set(parent, draft.cloneNode(true));
  keepingFocus(parent, () => fill(parent, ...draft.childNodes));
}

/**
 * Keeps one `tag` in `parent` for each item, by its `seat`, and gives them in order.
 * @param {Element} parent
 * @param {string} tag
 * @param {{seat: number}[]} items
 * @returns {HTMLElement[]}
 */
export function arrange(parent, tag, items) {
  const old = new Map(
    Array.from(parent.children, (line) => [Number(line.getAttribute("data-seat")), line]),
  );
  const lines = items.map(({ seat }) => old.get(seat) ?? element(tag, { "data-seat": seat }));
  keepingFocus(parent, () => {
    const wanted = new Set(lines);
    for (const line of old.values()) if (!wanted.has(line)) line.remove();
    lines.forEach((line, index) => {
      if (parent.children[index] !== line) parent.insertBefore(line, parent.children[index]);
    });
  });
  return lines;
}

/**
 * Arranges a list, and fills each line whose item has changed with what `build` gives.
 * @template {{seat: number}} T
 * @param {Element} parent
 * @param {string} tag
 * @param {T[]} items
 * @param {(item: T) => Content} build
 */
export function drawList(parent, tag, items, build) {
  const lines = arrange(parent, tag, items);
  lines.forEach((line, index) => {
    const item = JSON.stringify(items[index]);
    if (lastItem.get(line) === item) return;
    lastItem.set(line, item);
    keepingFocus(line, () => fill(line, ...flat([build(items[index])])));
  });
  return lines;
}

/**
 * A button that is the same one, for the focus and for a double tap, when it is drawn anew.
 * @param {string} key Unlike any other on the page.
 * @param {() => unknown} onClick
 * @param {object} attributes
 * @param {...(Node | string)} children
 * @returns {HTMLButtonElement}
 */
export function button(key, onClick, attributes, ...children) {
  const made = element("button", { type: "button", "data-key": key, ...attributes }, ...children);
  made.addEventListener("click", onClick);
  return made;
}

/**
 * Runs `draw` once the tasks now waiting are done, so that a burst of messages is drawn once.
 * Unlike a timer or an animation frame, a message is not put off in a hidden tab.
 * @param {() => void} draw
 */
export function batched(draw) {
  const { port1, port2 } = new MessageChannel();
  let due = false;
  port1.onmessage = () => {
    due = false;
    draw();
  };
  return () => {
    if (!due) port2.postMessage(null);
    due = true;
  };
}

/**
 * Gives a way to draw that leaves `area` where it is on the screen while someone taps in it,
 * however much the things above it grow or shrink.
 * @param {HTMLElement} area
 */
export function holdingStill(area) {
  let tappedAt = -Infinity;
  document.addEventListener("pointerdown", ({ target }) => {
    tappedAt = area.contains(/** @type {Node} */ (target)) ? performance.now() : -Infinity;
  });
  return (/** @type {() => void} */ draw) => {
    if (performance.now() - tappedAt > TAPPING_MS) return draw();
    const before = area.getBoundingClientRect().top;
    draw();
    scrollBy(0, area.getBoundingClientRect().top - before);
  };
}

/** Chromium 68 has no `flat` of its own. @param {Content[]} content */
const flat = (content) => /** @type {(Node | string)[]} */ ([]).concat(...content);

/** @param {Element} parent @param {() => void} change */
function keepingFocus(parent, change) {
  const focused = document.activeElement;
  const key = parent.contains(focused) && focused?.getAttribute("data-key");
  change();
  const again = key ? parent.querySelector(`[data-key="${key}"]`) : null;
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}
