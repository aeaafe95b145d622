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
  const spans = Array.from(root.querySelectorAll(".fit > span"))
    .map((span) => /** @type {HTMLElement} */ (span))
    .filter((span) => !fitted.has(span) && span.offsetParent !== null);
  for (const span of spans) fitted.add(span);
  // A name takes more lines before it goes below 1rem. It does so only if its box has no more.
  const tooLong = shrink(spans, (span) => (span.matches(".name > *") ? sizeOfRem() : 0));
  shrink(tooLong, () => 0);
}

/**
 * Gives the spans that overflow even at their smallest.
 * @param {HTMLElement[]} spans
 * @param {(span: HTMLElement) => number} smallest In pixels.
 */
function shrink(spans, smallest) {
  for (const span of spans) span.removeAttribute("style");
  let left = spans.map((span) => ({ span, least: smallest(span) / sizeOf(span) }));
  for (const scale of SCALES) {
    left = left.filter(({ span }) => overflows(span));
    for (const { span, least } of left) {
      span.style.fontSize = `${Math.max(scale, least)}em`;
      if (scale < WHOLE_WORDS) span.style.overflowWrap = "break-word";
    }
  }
  return left.map(({ span }) => span).filter(overflows);
}

/** @param {Element} text */
const sizeOf = (text) => parseFloat(getComputedStyle(text).fontSize);
const sizeOfRem = () => sizeOf(document.documentElement);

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
