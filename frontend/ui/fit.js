// Text that is never cut. A box of class "fit" has its size from the layout, and holds one span
// whose letters shrink until it is all inside.

import { element } from "./dom.js";

const SCALES = [0.92, 0.84, 0.76, 0.68, 0.6, 0.52, 0.45, 0.38, 0.3, 0.24];
// Below this scale a word may be broken, rather than shrink further.
const WHOLE_WORDS = 0.6;

/** @type {WeakSet<Element>} */
let fitted = new WeakSet();

/**
 * The span for a box of class "fit".
 * @param {...(Node | string)} content
 * @returns {HTMLElement}
 */
export const fitting = (...content) => element("span", {}, ...content);

/**
 * Fits the spans that are new since the last call. All are measured together, so the page is laid
 * out a few times however many there are.
 * @param {ParentNode} root
 */
export function fitText(root) {
  let spans = Array.from(root.querySelectorAll(".fit > span"))
    .map((span) => /** @type {HTMLElement} */ (span))
    .filter((span) => !fitted.has(span) && span.offsetParent !== null);
  for (const span of spans) {
    fitted.add(span);
    span.removeAttribute("style");
  }
  for (const scale of SCALES) {
    spans = spans.filter(overflows);
    for (const { style } of spans) {
      style.fontSize = `${scale}em`;
      if (scale < WHOLE_WORDS) style.overflowWrap = "break-word";
    }
  }
}

/**
 * For when a font has arrived, or the boxes have changed their size.
 * @param {ParentNode} root
 */
export function refitText(root) {
  fitted = new WeakSet();
  fitText(root);
}

/** @param {HTMLElement} span */
function overflows(span) {
  const box = /** @type {HTMLElement} */ (span.parentElement);
  return span.scrollWidth > box.clientWidth || span.offsetHeight > box.clientHeight + 1;
}
