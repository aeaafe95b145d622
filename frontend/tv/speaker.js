// The TV is silent until somebody presses something: the screen, or OK on a remote.

import { keep, recall } from "../browser/storage.js";
import { buildUp, play, setMuted } from "../ui/sound.js";

let on = false;
/** Whether only the button switches the sound. A mute outlasts a reload. */
let chosen = recall("tv-muted") === true;

/** @param {import("../ui/sound.js").Sound} name */
export function sound(name) {
  if (on) play(name);
}

/**
 * @param {number} tension
 * @param {number} ms
 */
export function drumRoll(tension, ms) {
  if (on) buildUp(tension, ms / 1000);
}

/**
 * The first press anywhere turns the sound on. From then on, only the button switches it.
 * @param {HTMLElement} button
 */
export function offerSound(button) {
  /** @param {Event} event */
  const press = ({ target }) => {
    if (chosen && !button.contains(/** @type {Node} */ (target))) return;
    on = !on;
    chosen = true;
    keep("tv-muted", !on);
    setMuted(!on);
    button.setAttribute("aria-pressed", String(on));
    sound("pick");
  };
  addEventListener("click", press);
  addEventListener("keydown", (event) => {
    // On the button itself, the key becomes a click.
    if (event.key === "Enter" && event.target !== button) press(event);
  });
}
