// Brings parts/roster.html to life. The server reads the list and judges the names; this shows what
// it found, and lets a person mend it.

import { call, Refusal } from "../core/api.js";
import { t, tn } from "../core/words.js";
import { fill } from "../ui/dom.js";
import { find } from "../ui/find.js";
import { Columns } from "./columns.js";
import { Entries } from "./entries.js";
import { post, textOf } from "./post.js";

/** @import { Column } from "./columns.js" */
/** @import { Entry } from "./entries.js" */
/**
 * @typedef {{entries: Entry[], columns: Column[], chosen: number[], sure: boolean,
 *   guessed_encoding: string | null}} Reading
 */
/** @typedef {{name: string, team: string | null}} Pupil */
/** @typedef {(names: string[] | null, pupils: Pupil[]) => void} Listener */

const TYPING_PAUSE_MS = 300;
/** @type {Reading} */
const NOTHING = { entries: [], columns: [], chosen: [], sure: true, guessed_encoding: null };

/**
 * Calls `onNames` whenever the list changes: with its names, with `[]` when it is empty, and with
 * `null` while it is being read or needs mending.
 * @param {HTMLElement} box
 * @param {Listener} onNames
 */
export const readRoster = (box, onNames) => new Roster(box, onNames);

class Roster {
  /**
   * @param {HTMLElement} box
   * @param {Listener} onNames
   */
  constructor(box, onNames) {
    this.onNames = onNames;
    this.text = find(".roster-text", HTMLTextAreaElement, box);
    this.file = find(".roster-file", HTMLInputElement, box);
    this.problem = find(".problem", HTMLElement, box);
    this.count = find(".roster-count", HTMLElement, box);
    this.guess = find(".roster-guess", HTMLElement, box);
    this.columns = new Columns(box, () => this.soon(0, (stale) => this.reread(stale)));
    this.entries = new Entries(box, () => this.soon(TYPING_PAUSE_MS, (stale) => this.judge(stale)));
    /** @private @type {Blob | string} */
    this.source = "";
    /** Only the latest job may show what it found. @private */
    this.latest = 0;

    this.text.addEventListener("input", () => this.write(this.text.value));
    // Without this, choosing the same file again, after a change to it, would be no event.
    this.file.addEventListener("click", () => {
      this.file.value = "";
    });
    this.file.addEventListener("change", () => {
      if (!this.file.files || !this.file.files.length) return;
      this.text.value = "";
      this.load(this.file.files[0], 0);
    });
  }

  focus() {
    this.text.focus();
  }

  /** @param {string} list */
  write(list) {
    if (this.text.value !== list) this.text.value = list;
    this.file.value = "";
    this.load(list.trim() && list, TYPING_PAUSE_MS);
  }

  /**
   * Shows names that need no reading.
   * @param {string[]} names
   */
  take(names) {
    this.text.value = this.file.value = this.source = "";
    const entries = names.map((name, line) => ({ line, name, team: null, left_out: null }));
    this.show(Object.assign({}, NOTHING, { entries }));
    this.soon(0, (stale) => this.judge(stale));
  }

  /** @private @param {Blob | string} source @param {number} delay */
  load(source, delay) {
    this.source = source;
    // An edit to the old names would put this reading off for good.
    this.show(NOTHING);
    this.soon(delay, async (stale) => {
      const reading = source ? await this.read("") : NOTHING;
      if (stale()) return;
      this.show(reading);
      if (reading.sure) await this.judge(stale, true);
      else this.ask();
    });
  }

  /** @private @param {() => boolean} stale */
  async reread(stale) {
    this.entries.show([]);
    if (!this.columns.choice) return this.ask();
    const { entries } = await this.read(`?column=${encodeURIComponent(this.columns.choice)}`);
    if (stale()) return;
    this.entries.show(entries);
    await this.judge(stale);
  }

  /** @private @param {() => boolean} stale */
  async judge(stale, fresh = false) {
    const { pupils, leftOut } = this.entries;
    const names = pupils.map((pupil) => pupil.name);
    const body = { names };
    const faults = names.length ? (await call("pages/roster/faults", { body })).by_index : {};
    if (stale()) return;
    const count = Object.keys(faults).length;
    const totals = [tn("{count} name", "{count} names", names.length)];
    if (leftOut) totals.push(tn("{count} left out", "{count} left out", leftOut));
    this.entries.explain(faults);
    fill(this.count, names.length || leftOut ? totals.join(" · ") : "");
    if (!count) return this.settle(names, pupils);
    fill(this.problem, tn("{count} name needs mending.", "{count} names need mending.", count));
    if (fresh) this.entries.showFirstFault();
  }

  /** @private @param {string[]} names @param {Pupil[]} pupils */
  settle(names, pupils) {
    fill(this.problem);
    this.onNames(names, pupils);
  }

  /** @private */
  ask() {
    fill(this.count);
    fill(this.problem, t("Which columns hold the names? Tick them below."));
  }

  /** @private @param {string} query @returns {Promise<Reading>} */
  async read(query) {
    return JSON.parse(await textOf(await post(`pages/roster${query}`, this.source)));
  }

  /** @private @param {Reading} reading */
  show(reading) {
    for (const each of [this.problem, this.count]) fill(each);
    this.guess.hidden = !reading.guessed_encoding;
    this.columns.show(reading);
    this.entries.show(reading.sure ? reading.entries : []);
  }

  /**
   * Runs `job` after `delay`, unless another takes its place. Until it is done there are no names.
   * @private @param {number} delay @param {(stale: () => boolean) => Promise<void>} job
   */
  soon(delay, job) {
    const turn = ++this.latest;
    const stale = () => turn !== this.latest;
    this.onNames(null, []);
    setTimeout(async () => {
      try {
        if (!stale()) await job(stale);
      } catch (refusal) {
        if (!(refusal instanceof Refusal)) throw refusal;
        if (!stale()) fill(this.problem, refusal.message);
      }
    }, delay);
  }
}
