// A socket that comes back by itself, and notices when it has died in silence.

import { platform } from "./platform.js";

const NOTICE_MS = 1500;
const ADVICE_MS = 8000;
const QUIET_MS = 8000;
const ANSWER_MS = 4000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 5000;
const OPEN = 1;
// A socket that hangs in CONNECTING is joined by another, up to so many.
const ATTEMPTS_AT_ONCE = 3;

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
   * @param {string} url
   * @param {Listeners} listeners
   */
  constructor(url, listeners) {
    this.url = url;
    this.listeners = listeners;
    /** @type {ConnectionState} */
    this.state = "starting";
    /** @type {WebSocket | null} */
    this.socket = null;
    this.attempts = 0;
    this.failures = 0;
    this.stopped = false;
    /** @type {Record<string, ReturnType<typeof setTimeout>>} */
    this.timers = {};
    this.stopDoubting = platform.onDoubt(() => this.check());
    this.after("notice", NOTICE_MS, () => this.enter("connecting"));
    this.after("advice", ADVICE_MS, () => this.enter("stuck"));
    this.connect();
  }

  /** Sends a text while the state is "live". @param {string} text */
  send(text) {
    if (this.socket) this.socket.send(text);
    this.expectAnswer();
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
    this.cancel("notice", "advice");
    this.stopDoubting();
  }

  /** @private */
  connect() {
    if (this.socket || this.attempts >= ATTEMPTS_AT_ONCE || platform.isResting()) return;
    const socket = platform.openSocket(this.url);
    this.attempts += 1;
    this.after("step", QUIET_MS + ANSWER_MS, () => this.connect());
    socket.onopen = () => {
      this.attempts -= 1;
      socket.onclose = null;
      if (this.socket || this.stopped) socket.close();
      else this.adopt(socket);
    };
    socket.onclose = () => {
      this.attempts -= 1;
      if (!this.socket) this.retry();
    };
  }

  /** @private @param {WebSocket} socket */
  adopt(socket) {
    this.socket = socket;
    this.after("step", QUIET_MS + ANSWER_MS, () => this.retry());
    socket.onmessage = ({ data }) => {
      this.cancel("answer", "notice", "advice");
      this.after("step", QUIET_MS, () => this.check());
      this.failures = 0;
      this.enter("live");
      this.listeners.onMessage(JSON.parse(data));
    };
    socket.onclose = async ({ code, reason }) => {
      this.hangUp();
      await this.listeners.onClose(code, reason);
      if (!this.socket) this.retry();
    };
  }

  /** @private */
  expectAnswer() {
    if (!this.timers.answer) this.after("answer", ANSWER_MS, () => this.retry());
  }

  /** The jitter keeps a room full of phones from all coming back in the same instant. @private */
  retry() {
    if (this.stopped) return;
    this.hangUp();
    if (this.state === "live") {
      this.enter("offline");
      this.after("advice", ADVICE_MS, () => this.enter("stuck"));
    }
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.failures, LONGEST_RETRY_MS);
    this.failures += 1;
    this.after("step", wait * (0.5 + Math.random() / 2), () => this.connect());
  }

  /** @private */
  hangUp() {
    const { socket } = this;
    this.cancel("step", "answer");
    this.socket = null;
    if (!socket) return;
    socket.onmessage = null;
    socket.onclose = null;
    if (socket.readyState === OPEN) socket.close();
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
