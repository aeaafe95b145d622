// The part of the join form in which seats are offered. It fetches choices.js when first needed.

import { part } from "../elements.js";
import { fetchLater, reloadWhenReachable } from "../loading.js";

/** @typedef {(offer: {seat: number, name: string}) => void} OnPick */

export class Chooser {
  #code;
  /** @type {Promise<typeof import("./choices.js") | null> | null} */
  #script = null;
  /** While the list is on show, what brings it up to date. @type {Promise<() => unknown> | null} */
  #list = null;

  /** @param {string} code */
  constructor(code) {
    this.#code = code;
  }

  get showsList() {
    return this.#list !== null;
  }

  /** @param {OnPick} onPick */
  showList(onPick) {
    this.#list ??= this.#fetch().then((choices) =>
      choices && this.showsList ? choices.offerList(this.#code, onPick) : () => {},
    );
  }

  async refreshList() {
    (await this.#list)?.();
  }

  /** @param {string} typed @param {OnPick} onYes @param {() => void} onNo */
  async askWhichSeat(typed, onYes, onNo) {
    await (await this.#fetch())?.askWhichSeat(this.#code, typed, onYes, onNo);
  }

  clear() {
    this.#list = null;
    part("join").classList.remove("choosing");
    part("seat-choices").replaceChildren();
  }

  async #fetch() {
    this.#script ??= fetchLater("choices", import("./choices.js"));
    const choices = await this.#script;
    if (!choices) reloadWhenReachable();
    return choices;
  }
}
