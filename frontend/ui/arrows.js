// A remote has arrows and OK, and no Tab. An arrow takes the focus to the nearest control that way.

/** @typedef {[across: number, down: number]} Step */

/** @type {Record<string, Step>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const CONTROLS = "a[href], button, input, select, summary";
/** A control that lies off to the side counts as so many times further away. */
const DETOUR = 3;

/** Follows a key's press, if it is an arrow or OK that nothing else has used. */
export function followArrow(/** @type {KeyboardEvent} */ press) {
  const from = /** @type {HTMLElement} */ (press.target);
  if (press.defaultPrevented || press.altKey || press.ctrlKey || press.metaKey) return;
  if (press.key === "Enter" && from.matches("[type=radio], [type=checkbox]")) {
    press.preventDefault();
    from.click();
  }
  const step = STEPS[press.key];
  if (!step || from === document.body || movesCaret(from, step)) return;
  const next = neighbour(from, step);
  // With nowhere to go, the arrow is left to scroll the page, but it must not change a choice.
  if (next || from.matches("input, select")) press.preventDefault();
  next?.focus();
}

/** @param {HTMLElement} field @param {Step} step */
function movesCaret(field, [across, down]) {
  if (field instanceof HTMLTextAreaElement) return field.value !== "" && !down;
  if (!(field instanceof HTMLInputElement) || field.selectionStart === null || down) return false;
  const isForward = across > 0 === (getComputedStyle(field).direction === "ltr");
  return isForward ? field.selectionStart < field.value.length : field.selectionStart > 0;
}

/**
 * Left and Right keep to the row. Where all controls share one row, Up and Down go round it.
 * @param {HTMLElement} from
 * @param {Step} step
 */
function neighbour(from, [across, down]) {
  const within = from.closest("dialog") || document;
  const controls = /** @type {HTMLElement[]} */ (Array.from(within.querySelectorAll(CONTROLS)));
  const shown = controls.filter(isUsable);
  const here = from.getBoundingClientRect();
  const others = shown.map((control) => ({ control, ...gaps(here, control) }));
  if (down && others.every(({ y }) => y === 0))
    return shown[(shown.indexOf(from) + down + shown.length) % shown.length];
  const ahead = others.filter(({ x, y }) => (down ? y * down > 0 : y === 0 && x * across > 0));
  /** @param {{x: number, y: number}} gap */
  const distance = ({ x, y }) => Math.abs(y) + DETOUR * Math.abs(x);
  const nearest = Math.min(...ahead.map(distance));
  return ahead.find((each) => distance(each) === nearest)?.control;
}

/**
 * How far a control's middle lies beyond the edges of a box, with 0 for one that is level with it.
 * @param {DOMRect} box
 * @param {HTMLElement} control
 */
function gaps(box, control) {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return { x: gap(box.left, box.right, left, right), y: gap(box.top, box.bottom, top, bottom) };
}

/** @param {number} start @param {number} end @param {number} otherStart @param {number} otherEnd */
function gap(start, end, otherStart, otherEnd) {
  const [middle, otherMiddle] = [(start + end) / 2, (otherStart + otherEnd) / 2];
  if (otherStart <= middle && middle <= otherEnd) return 0;
  return Math.max(otherMiddle - end, 0) + Math.min(otherMiddle - start, 0);
}

/** @param {HTMLElement} control */
function isUsable(control) {
  if (control.matches(":disabled") || !control.offsetParent) return false;
  const folded = control.closest("details:not([open])");
  const isFoldedAway = folded !== null && folded.firstElementChild !== control;
  return !isFoldedAway && getComputedStyle(control).visibility === "visible";
}
