// The row of moves, and the focus, which goes to what a remote's OK should press next.

import { button, put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { avatar, tint } from "../../ui/players.js";
import { box } from "../parts.js";

/** @import { Move } from "./moves.js" */

/** A finger that bounces presses once. */
const BOUNCE_MS = 220;

export class Buttons {
  /** @type {Move[]} */
  #moves = [];
  #press;
  /** What was on offer when the focus was last placed. */
  #focusedFor = "";

  /** @param {(act: () => unknown) => void} press Decides whether a press counts. */
  constructor(press) {
    this.#press = press;
    // A finger has no use for the ring round the focus.
    addEventListener("pointerdown", () => find("#screen").classList.add("pointing"));
    addEventListener("keydown", (event) => {
      find("#screen").classList.remove("pointing");
      const isLost = event.target === document.body && event.key.startsWith("Arrow");
      // The dice lie so far to the side that Up would otherwise pass them by.
      const goesUp = event.key === "ArrowUp" && find("#moves").contains(document.activeElement);
      if (!isLost && !(goesUp && find("#picker").children.length)) return;
      event.preventDefault();
      focusFirst();
    });
  }

  /**
   * @param {Move[]} moves
   * @param {boolean} resting
   * @param {unknown} about The turn or the state of the table that the moves are for.
   */
  show(moves, resting, about) {
    const row = find("#moves");
    this.#moves = moves;
    put(row, ...moves.map((move, index) => this.#button(move, index)));
    moves.forEach(({ act }, index) => {
      row.children[index].setAttribute("aria-disabled", String(resting || !act));
    });
    if (!resting) this.#placeFocus(JSON.stringify([about, moves.length]));
  }

  /** @param {Move} move @param {number} index */
  #button({ label, player, isAside, shortcut }, index) {
    const attributes = {
      class: isAside ? "aside" : "primary",
      "aria-keyshortcuts": shortcut || (!isAside && "Space"),
      "data-once": BOUNCE_MS,
    };
    // The button outlasts this drawing, so it looks its move up when it is pressed.
    const press = () => this.#press(() => this.#moves[index].act?.());
    const made = button(`move-${index}`, press, attributes, box("label", label));
    if (player) tint(made, player).prepend(avatar(player));
    return made;
  }

  /**
   * The focus moves when there is something new to do, unless it is among the settings on top.
   * @param {string} offered
   */
  #placeFocus(offered) {
    const isNew = offered !== this.#focusedFor;
    const isAtSettings = this.#focusedFor && document.activeElement?.closest(".top");
    if (document.activeElement === document.body || (isNew && !isAtSettings)) focusFirst();
    this.#focusedFor = offered;
  }
}

/** The dice, if some must be picked, and otherwise the usual move. */
function focusFirst() {
  const first = document.querySelector("#picker > button, #moves > .primary");
  (first instanceof HTMLElement ? first : find("#moves")).focus({ preventScroll: true });
}
