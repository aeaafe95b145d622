// A browser opens at most six plain connections to a server, for all its tabs together, and a
// stream takes one for good. So only the few tabs that were used last may hold one open.

const STREAMS = 3;
const REMINDER_MS = 1000;
// A stream is never silent for this long, so a tab that has not said so has given its own up.
const FORGET_MS = 6000;

/** When this tab was last used. The fraction keeps two tabs from being level. */
let usedAt = 0;

export function noteUse() {
  usedAt = Date.now() + Math.random();
}

/** One stream's part in the talk between the tabs. */
export class StreamShare {
  constructor() {
    if (!usedAt) noteUse();
    this.id = Math.random();
    this.toldAt = 0;
    /** @type {Map<number, {usedAt: number, heardAt: number}>} */
    this.holders = new Map();
    this.tabs = new BroadcastChannel("chicago-streams");
    this.tabs.onmessage = ({ data }) =>
      this.holders.set(data.id, { usedAt: data.usedAt, heardAt: Date.now() });
  }

  /** Whether the stream may stay open. If so, the other tabs are told. Ask at every event. */
  claim() {
    const now = Date.now();
    for (const [id, { heardAt }] of this.holders)
      if (now - heardAt > FORGET_MS) this.holders.delete(id);
    const ahead = [...this.holders.values()].filter((holder) => holder.usedAt > usedAt);
    if (ahead.length >= STREAMS) return false;
    if (Math.abs(now - this.toldAt) >= REMINDER_MS) {
      this.toldAt = now;
      this.tabs.postMessage({ id: this.id, usedAt });
    }
    return true;
  }

  close() {
    this.tabs.close();
  }
}
