// All that the core asks of its surroundings. Tests, and an edition with no server, replace fields.

import { page } from "./no-page.js";

const usual = {
  ...page,

  /** Whether this is the edition with no server, where a service worker answers. */
  alone: false,
  /** Whether the page must leave whatever answers it in peace for now. */
  isResting: () => false,

  /** Settles once there is something to answer calls. @type {() => Promise<unknown>} */
  ready: () => Promise.resolve(),

  /** @type {(url: string, request?: RequestInit) => Promise<Response>} */
  fetch: (url, request) => fetch(url, request),

  /** @type {(url: string) => WebSocket} */
  openSocket: (url) => new WebSocket(url),

  /** @type {(url: string) => EventSource} */
  openEvents: (url) => new EventSource(url),

  /** The milliseconds since the page was loaded. */
  age: () => performance.now(),
};

/** The edition with no server is a script of its own, which runs first and leaves its platform. */
export const platform = /** @type {typeof usual} */ (
  typeof chicagoPlatform === "undefined" ? usual : chicagoPlatform
);
