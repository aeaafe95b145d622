// Stands in for a socket where none will open: the feed comes as server-sent events, and each
// action goes by POST.

import { call, siteUrl } from "./api.js";
import { platform } from "./platform.js";
import { noteUse, StreamShare } from "./stream-share.js";

// A tab that may not hold a stream open fetches the table this often.
const POLL_MS = 2000;
// The code with which a socket closes when its connection is lost.
const LOST = { code: 1006, reason: "" };

/** It is open once its first event has come, since a filter may hold events back. */
export class Stream {
  /** @type {(() => void) | null} */
  onopen = null;
  /** @type {((event: {data: string}) => void) | null} */
  onmessage = null;
  /** @type {((event: {code: number, reason: string}) => void) | null} */
  onclose = null;
  /** An action's answer, which says nothing of the stream. @type {(reply: object) => void} */
  onreply = () => {};
  /** How many actions are on their way. */
  unanswered = 0;

  /** @param {string} code @param {URLSearchParams} query */
  constructor(code, query) {
    this.code = code;
    this.url = siteUrl(`api/pages/${code}/live?${query}`);
    this.isOpen = false;
    this.isClosed = false;
    /** Of the table that was fetched last, while the tab holds no stream. @type {number | null} */
    this.polledVersion = null;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    this.nextPoll = undefined;
    this.posting = Promise.resolve();
    this.share = new StreamShare();
    this.source = this.listen();
  }

  /** Actions are made one at a time, in the order sent. A ping is not sent. @param {string} text */
  send(text) {
    noteUse();
    if (!text.startsWith("{")) return;
    this.unanswered += 1;
    this.posting = this.posting.then(() => this.post(JSON.parse(text)));
  }

  close() {
    this.isClosed = true;
    this.source.close();
    this.share.close();
    clearTimeout(this.nextPoll);
  }

  /** The browser would reconnect by itself, but that is the connection's job. @private */
  listen() {
    const source = platform.openEvents(this.url);
    source.addEventListener("message", ({ data }) => this.hear(data));
    source.addEventListener("error", () => this.end(LOST));
    source.addEventListener("close", ({ data }) => {
      this.open();
      this.end(JSON.parse(data));
    });
    return source;
  }

  /** @private @param {string} data */
  hear(data) {
    const polled = this.polledVersion;
    const holds = this.share.claim();
    const version = holds && polled === null ? null : JSON.parse(data).version;
    this.polledVersion = holds ? null : version;
    if (!holds) {
      this.source.close();
      this.nextPoll = setTimeout(() => (this.source = this.listen()), POLL_MS);
    }
    this.open();
    // A table that has not changed need not be drawn again.
    const isOld = polled !== null && polled === version;
    this.onmessage?.({ data: isOld ? JSON.stringify({ version }) : data });
  }

  /** @private @param {{id: number, token?: string, action: object}} sent */
  async post({ id, token, action }) {
    if (this.isClosed) return;
    const reply = await call(`tables/${this.code}/actions`, { body: action, token }).then(
      (answer) => ({ status: 200, ...answer }),
      ({ status, error, message, params }) => ({ status, error, message, params }),
    );
    this.unanswered -= 1;
    if (reply.status) this.onreply({ id, ...reply });
    else this.end(LOST);
  }

  /** @private */
  open() {
    if (this.isOpen) return;
    this.isOpen = true;
    this.onopen?.();
  }

  /** @private @param {{code: number, reason: string}} closing */
  end(closing) {
    if (this.isClosed) return;
    this.close();
    this.onclose?.(closing);
  }
}
