// Drawing again only what has changed, so that focus, taps under way and animations survive.

import { element } from "../ui/dom.js";

/** @typedef {Node | string | (Node | string)[]} Content */

const TAPPING_MS = 5000;

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Fills `parent` with what `build` gives, unless it was last drawn from equal `data`.
 * @template T
 * @param {HTMLElement} parent
 * @param {T} data
 * @param {(data: T) => Content} build
 */
export function drawOnce(parent, data, build) {
  const gist = JSON.stringify([data]);
  if (drawnFrom.get(parent) === gist) return;
  drawnFrom.set(parent, gist);
  keepingFocus(parent, () => parent.replaceChildren(...[build(data)].flat()));
}

/**
 * Fills `parent` with a phrase, unless it says that already: a screen reader would read it again.
 * @param {HTMLElement} parent
 * @param {Node | string} words
 */
export function drawWords(parent, words) {
  const text = typeof words === "string" ? words : words.textContent;
  if (parent.textContent !== text) parent.replaceChildren(words);
}

/**
 * Keeps one `tag` in `parent` for each item, by its `seat`, and gives them in order.
 * @template {{seat: number}} T
 * @param {HTMLElement} parent
 * @param {string} tag
 * @param {T[]} items
 * @param {(item: T) => Content} build
 * @returns {HTMLElement[]}
 */
export function drawList(parent, tag, items, build) {
  const old = new Map(
    Array.from(parent.children, (child) => [Number(child.getAttribute("data-seat")), child]),
  );
  const children = items.map(({ seat }) => old.get(seat) ?? element(tag, { "data-seat": seat }));
  keepingFocus(parent, () => {
    const wanted = new Set(children);
    for (const child of old.values()) if (!wanted.has(child)) child.remove();
    children.forEach((child, index) => {
      if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index]);
      drawOnce(child, items[index], build);
    });
  });
  return children;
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

/** @param {HTMLElement} parent @param {() => void} change */
function keepingFocus(parent, change) {
  const focused = document.activeElement;
  const key = parent.contains(focused) && focused?.getAttribute("data-key");
  change();
  const again = key ? parent.querySelector(`[data-key="${key}"]`) : null;
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}
