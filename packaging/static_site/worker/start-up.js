// Gets the worker ready for a game, and tells the pages how that goes.

import { Failure } from "./failure.js";

/**
 * What a page is told. `share` runs from 0 to 1. After a `failure`, the page's next call tries again.
 * `ready` says that a game can be played, and `kept` that it can be played in flight mode.
 * `life` names a lock that this worker holds until the browser ends it.
 * @typedef {{life: string, share?: number, failure?: string, ready?: boolean, kept?: boolean}} Status
 */

// How much of the way is done once the files have arrived, and once Pyodide runs.
const FETCHED = 0.7;
const RUNNING = 0.85;
const STEPS = 50;

export class StartUp {
  /** @param {() => Promise<Client[]>} pages */
  constructor(pages) {
    this.pages = pages;
    this.share = 0;
    /** @type {Promise<string>} */
    this.life = new Promise((resolve) => {
      const name = `chicago ${crypto.randomUUID()}`;
      navigator.locks.request(name, () => new Promise(() => resolve(name)));
    });
  }

  /** @param {number} share Of the files' bytes. */
  noteFetched(share) {
    return this.advance(Math.floor(share * FETCHED * STEPS) / STEPS);
  }

  noteRunning() {
    return this.advance(RUNNING);
  }

  /**
   * Tells a page that the worker has heard it, and then how the work has ended.
   * @param {Client} page
   * @param {() => Promise<boolean>} work Says whether the game's files are kept.
   */
  async answer(page, work) {
    const life = await this.life;
    page.postMessage({ life, share: this.share });
    try {
      page.postMessage({ life, ready: true, kept: await work() });
      this.share = 1;
    } catch (error) {
      console.warn(error);
      this.share = 0;
      page.postMessage({ life, failure: error instanceof Failure ? error.kind : "python" });
    }
  }

  /** @private @param {number} share */
  async advance(share) {
    if (share <= this.share) return;
    this.share = share;
    const life = await this.life;
    for (const page of await this.pages()) page.postMessage({ life, share });
  }
}
