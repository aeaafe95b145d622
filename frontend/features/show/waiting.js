// A phone that waits for the TV to name the winner. Meanwhile it shows the last throw, and then
// only where to look.

import { find } from "../../ui/find.js";
import { Suspense } from "./suspense.js";

/** @import { News, Table } from "../../core/table.js" */

/** A TV may be a little slower than a phone, to hear the news and to draw it. */
const GRACE_MS = 400;

export class WaitingForTv {
  isOn = false;
  #suspense = new Suspense();
  #timer = 0;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** Takes in a message of the feed. @param {Table} table @param {News} news */
  take(table, news) {
    this.#suspense.take(table, news);
    const { msLeft } = this.#suspense;
    clearTimeout(this.#timer);
    this.isOn = msLeft > 0;
    if (!msLeft) return;
    this.#timer = setTimeout(() => {
      this.isOn = false;
      this.#redraw();
    }, msLeft + GRACE_MS);
  }

  /** The card that says where to look comes up once the stage is done with the last throw. */
  draw() {
    find("#table").classList.toggle("in-suspense", this.isOn && Boolean(find("#stage").hidden));
  }
}
