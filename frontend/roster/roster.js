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
/** @import { FoundName } from "./entries.js" */
/**
 * @typedef {{entries: FoundName[], columns: Column[], chosen: number[], sure: boolean,
 *   encoding: string | null}} Reading
 */
/** @typedef {{name: string, team: string | null}} Pupil */
/** @typedef {(names: string[] | null, pupils: Pupil[]) => void} Listener */

const TYPING_PAUSE_MS = 300;
/** @type {Reading} */
const NOTHING = { entries: [], columns: [], chosen: [], sure: true, encoding: null };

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
    this.encodingField = find(".roster-encoding", HTMLElement, box);
    this.encoding = find("select", HTMLSelectElement, this.encodingField);
    this.columns = new Columns(box, () => this.soon(0, (stale) => this.reread(stale)));
    this.entries = new Entries(box, () => this.soon(TYPING_PAUSE_MS, (stale) => this.judge(stale)));
    /** @private @type {Blob | string} */
    this.source = "";
    /** What a person has chosen for this source. The server works out the rest. @private */
    this.chosen = { column: "", encoding: "" };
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
    this.encoding.addEventListener("change", () => {
      this.chosen.encoding = this.encoding.value;
      this.study(0);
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
   * @param {{name: string, team?: string | null}[]} seats
   */
  take(seats) {
    this.text.value = this.file.value = this.source = "";
    this.encodingField.hidden = true;
    const entries = seats.map(({ name, team }) => ({ name, team: team || null, left_out: null }));
    this.show(Object.assign({}, NOTHING, { entries }));
    this.soon(0, (stale) => this.judge(stale));
  }

  /** @private @param {Blob | string} source @param {number} delay */
  load(source, delay) {
    this.source = source;
    // A browser sends text that was typed or pasted as UTF-8.
    this.chosen = { column: "", encoding: typeof source === "string" ? "utf-8" : "" };
    this.encodingField.hidden = true;
    this.study(delay);
  }

  /** @private @param {number} delay */
  study(delay) {
    // An edit to the old names would put this reading off for good.
    this.show(NOTHING);
    this.soon(delay, async (stale) => {
      const reading = this.source ? await this.read() : NOTHING;
      if (stale()) return;
      this.show(reading);
      // A name may be at fault only for its encoding, so that choice stays in sight.
      if (reading.sure) await this.judge(stale, !reading.encoding);
      else this.ask();
    });
  }

  /** @private @param {() => boolean} stale */
  async reread(stale) {
    this.entries.show([]);
    this.chosen.column = this.columns.choice;
    if (!this.chosen.column) return this.ask();
    const { entries } = await this.read();
    if (stale()) return;
    this.entries.show(entries);
    await this.judge(stale);
  }

  /** @private @param {() => boolean} stale */
  async judge(stale, scrollToFault = false) {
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
    const mend = tn("{count} name needs mending.", "{count} names need mending.", count);
    fill(this.problem, count ? mend : "");
    if (!count) this.onNames(names, pupils);
    else if (scrollToFault) this.entries.showFirstFault();
  }

  /** @private */
  ask() {
    fill(this.count);
    fill(this.problem, t("Which columns hold the names? Tick them below."));
  }

  /** @private @returns {Promise<Reading>} */
  async read() {
    const query = new URLSearchParams(this.chosen);
    return JSON.parse(await textOf(await post(`pages/roster?${query}`, this.source)));
  }

  /** @private @param {Reading} reading */
  show(reading) {
    for (const each of [this.problem, this.count]) fill(each);
    if (reading.encoding) {
      this.encoding.value = reading.encoding;
      this.encodingField.hidden = false;
    }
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
        if (!stale()) this.refuse(refusal);
      }
    }, delay);
  }

  /** @private @param {Refusal} refusal */
  refuse({ error, message }) {
    // The edition with no server fetches chardet for the first file that it reads.
    const isOffline = error === "unreachable" && document.querySelector("#alone-progress");
    const advice = t("Reading a file needs the internet once. Connect, or paste the names.");
    fill(this.problem, isOffline ? advice : message);
    if (error === "wrong_encoding") {
      this.encoding.value = this.chosen.encoding;
      this.encodingField.hidden = false;
    }
  }
}
