// Keeps a finger that comes down twice from doing two things. Presses by key are never held back.

const SECOND_TAP_MS = 500;
const FINGERTIP_PX = 16;
/** On a shared screen, how long after a turn's last dice have landed the next player may throw. */
export const HAND_OVER_MS = 1000;
/** Presses that keep coming are still the last player's, so the hand-over waits for such a gap. */
export const STILL_FINGERS_MS = 600;

/** @type {WeakMap<Element, number>} */
const wakeUps = new WeakMap();

/**
 * From here on, a click counts for nothing if its control is at `rest`, or if it is the
 * second half of a double tap. That is a tap which comes soon after another, and either
 * - on the same spot, although a different control has come to lie there, or
 * - on the same control, within the milliseconds of that control's `data-once`.
 *
 * A control that is drawn anew is the same one if it has the same `data-key`.
 */
export function guardTaps() {
  /** @type {{control: Element | string, x: number, y: number, time: number} | null} */
  let last = null;

  /** @param {MouseEvent} tap @param {HTMLElement} pressed */
  function isSecondHalf(tap, pressed) {
    const control = pressed.dataset.key || pressed;
    const first = last;
    if (first) {
      const gap = tap.timeStamp - first.time;
      const sameSpot = Math.hypot(tap.clientX - first.x, tap.clientY - first.y) < FINGERTIP_PX;
      const once = Number(pressed.dataset.once || 0);
      if (control === first.control ? gap < once : sameSpot && gap < SECOND_TAP_MS) return true;
    }
    last = { control, x: tap.clientX, y: tap.clientY, time: tap.timeStamp };
    return false;
  }

  /** @param {MouseEvent} click */
  function judge(click) {
    const target = /** @type {HTMLElement} */ (click.target);
    const pressed = /** @type {HTMLElement} */ (
      target.closest("button, a, summary, label") || target
    );
    if (wakeUps.has(pressed) || (click.detail > 0 && isSecondHalf(click, pressed))) {
      click.preventDefault();
      click.stopPropagation();
    }
  }

  document.addEventListener("click", judge, true);
}

/**
 * Makes a button deaf for a moment, as when it has just come up where a finger may be on its way.
 * Unlike a disabled button, it keeps the focus.
 * @param {Element} button
 */
export function rest(button, ms = SECOND_TAP_MS) {
  clearTimeout(wakeUps.get(button));
  button.setAttribute("aria-disabled", "true");
  const wake = () => {
    wakeUps.delete(button);
    button.removeAttribute("aria-disabled");
  };
  wakeUps.set(button, setTimeout(wake, ms));
}
