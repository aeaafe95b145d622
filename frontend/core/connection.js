// A socket that comes back by itself, and notices when it has died in silence. Where a relay
// or a filter lets no socket open, a stream takes its place.

import { siteUrl } from "./api.js";
import { platform } from "./platform.js";
import { Stream } from "./stream.js";

const NOTICE_MS = 1500;
const ADVICE_MS = 8000;
const QUIET_MS = 8000;
const ANSWER_MS = 4000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 5000;
const SOCKET_PATIENCE_MS = 5000;
// A socket that hangs in CONNECTING is joined by another, up to so many.
const ATTEMPTS_AT_ONCE = 3;

// Once this page has needed a stream, it does not wait for a socket again until one has opened.
let needsStream = false;

/**
 * "starting" and "live" need no words. "connecting": a first answer is slow to come. "offline": the
 * connection was lost. "stuck": either has gone on for so long that people should try something.
 * @typedef {"starting" | "connecting" | "live" | "offline" | "stuck"} ConnectionState
 */

/**
 * @typedef {object} Listeners
 * @property {(message: any) => void} onMessage
 * @property {(state: ConnectionState) => void} onState
 * @property {(code: number, reason: string) => Promise<void>} onClose May call `stop`.
 */

/** A socket is never closed while it connects, which has broken all later ones in Safari. */
export class Connection {
  /**
   * @param {string} code The table's.
   * @param {URLSearchParams} query Says which feed is wanted.
   * @param {Listeners} listeners
   */
  constructor(code, query, listeners) {
    this.code = code;
    this.query = query;
    this.listeners = listeners;
    /** @type {ConnectionState} */
    this.state = "starting";
    /** The one that is open. @type {WebSocket | Stream | null} */
    this.socket = null;
    /** One that has not opened yet. @type {Stream | null} */
    this.trial = null;
    this.attempts = 0;
    this.failures = 0;
    this.stopped = false;
    /** @type {Record<string, ReturnType<typeof setTimeout>>} */
    this.timers = {};
    this.stopDoubting = platform.onDoubt(() => this.check());
    this.after("notice", NOTICE_MS, () => this.enter("connecting"));
    this.after("advice", ADVICE_MS, () => this.enter("stuck"));
    this.planStream(0);
    this.connect();
  }

  /** Sends a text while the state is "live". @param {string} text */
  send(text) {
    if (this.socket) this.socket.send(text);
    if (!this.timers.answer) this.after("answer", ANSWER_MS, () => this.retry());
  }

  /** Finds out now whether the server is there, for when there is reason to doubt it. */
  check() {
    if (this.stopped || platform.isResting()) return;
    if (this.socket) this.send("?");
    else if (!this.attempts) this.connect();
  }

  stop() {
    this.stopped = true;
    this.hangUp();
    this.endTrial();
    this.cancel("notice", "advice");
    this.stopDoubting();
  }

  /** @private */
  connect() {
    if (this.socket || this.attempts >= ATTEMPTS_AT_ONCE || platform.isResting()) return;
    this.after("step", QUIET_MS + ANSWER_MS, () => this.connect());
    this.trySocket();
  }

  /** A socket takes over from a stream, unless an action's answer would be lost. @private */
  trySocket() {
    const url = siteUrl(`api/tables/${this.code}/live?${this.query}`).replace(/^http/, "ws");
    const socket = platform.openSocket(url);
    this.attempts += 1;
    socket.onopen = () => {
      this.attempts -= 1;
      socket.onclose = null;
      needsStream = false;
      const isWanted = !this.socket || (this.socket instanceof Stream && !this.socket.unanswered);
      if (isWanted && !this.stopped) this.adopt(socket);
      else socket.close();
    };
    socket.onclose = () => {
      this.attempts -= 1;
      if (!this.socket) this.retry();
    };
  }

  /** @private @param {number} wait Holds for a page that has needed a stream before. */
  planStream(wait) {
    if (platform.alone || this.timers.stream) return;
    this.after("stream", needsStream ? wait : SOCKET_PATIENCE_MS, () => this.tryStream());
  }

  /** @private */
  tryStream() {
    this.endTrial();
    const stream = new Stream(this.code, this.query);
    this.trial = stream;
    this.after("stream", QUIET_MS + ANSWER_MS, () => this.tryStream());
    stream.onreply = (reply) => this.socket === stream && this.listeners.onMessage(reply);
    stream.onclose = () => this.after("stream", this.nextWait(), () => this.tryStream());
    stream.onopen = () => {
      this.trial = null;
      needsStream = true;
      this.adopt(stream);
      // Perhaps the server was only away for a while.
      if (!this.attempts) this.trySocket();
    };
  }

  /** @private */
  endTrial() {
    this.cancel("stream");
    this.trial?.close();
    this.trial = null;
  }

  /** @private @param {WebSocket | Stream} socket */
  adopt(socket) {
    this.hangUp();
    this.endTrial();
    this.socket = socket;
    this.after("step", QUIET_MS + ANSWER_MS, () => this.retry());
    socket.onmessage = (/** @type {{data: string}} */ { data }) => {
      this.cancel("answer", "notice", "advice");
      this.after("step", QUIET_MS, () => this.check());
      this.failures = 0;
      this.enter("live");
      this.listeners.onMessage(JSON.parse(data));
    };
    socket.onclose = async (/** @type {{code: number, reason: string}} */ { code, reason }) => {
      this.hangUp();
      await this.listeners.onClose(code, reason);
      if (!this.socket) this.retry();
    };
  }

  /** @private */
  retry() {
    if (this.stopped) return;
    this.hangUp();
    if (this.state === "live") {
      this.enter("offline");
      this.after("advice", ADVICE_MS, () => this.enter("stuck"));
    }
    const wait = this.nextWait();
    this.planStream(wait);
    this.after("step", wait, () => this.connect());
  }

  /** The jitter keeps a room full of phones from all coming back in the same instant. @private */
  nextWait() {
    const longest = Math.min(FIRST_RETRY_MS * 2 ** this.failures, LONGEST_RETRY_MS);
    this.failures += 1;
    return longest * (0.5 + Math.random() / 2);
  }

  /** @private */
  hangUp() {
    const { socket } = this;
    this.cancel("step", "answer");
    this.socket = null;
    if (!socket) return;
    socket.onmessage = null;
    socket.onclose = null;
    socket.close();
  }

  /** @private @param {ConnectionState} state */
  enter(state) {
    if (state === this.state) return;
    this.state = state;
    this.listeners.onState(state);
  }

  /** @private @param {string} name @param {number} ms @param {() => void} action */
  after(name, ms, action) {
    this.cancel(name);
    this.timers[name] = setTimeout(action, ms);
  }

  /** @private @param {...string} names */
  cancel(...names) {
    for (const name of names) {
      clearTimeout(this.timers[name]);
      delete this.timers[name];
    }
  }
}
