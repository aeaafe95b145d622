// All that the core asks of its surroundings. Tests, and an edition with no server, replace fields.

const page = typeof document === "undefined" ? null : document.documentElement;

const usual = {
  /** The address under which the site is mounted. */
  root: page ? new URL(page.dataset.root || "./", location.href).href : "http://localhost/",
  language: page ? page.lang : "en",
  /** The build of the server that sent this page. */
  build: page ? page.dataset.build || "" : "",

  /** Settles once there is something to answer calls. @type {() => Promise<unknown>} */
  ready: () => Promise.resolve(),

  /** @type {(url: string, request?: RequestInit) => Promise<Response>} */
  fetch: (url, request) => fetch(url, request),

  /** @type {(url: string) => WebSocket} */
  openSocket: (url) => new WebSocket(url),

  /** The milliseconds since the page was loaded. */
  age: () => performance.now(),
  reload: () => location.reload(),

  /**
   * Calls `listener` whenever the network may have changed, and gives the way to stop that.
   * @param {() => void} listener
   */
  onDoubt(listener) {
    const whenSeen = () => document.hidden || listener();
    document.addEventListener("visibilitychange", whenSeen);
    addEventListener("online", listener);
    addEventListener("offline", listener);
    return () => {
      document.removeEventListener("visibilitychange", whenSeen);
      removeEventListener("online", listener);
      removeEventListener("offline", listener);
    };
  },
};

/** The edition with no server is a script of its own, which runs first and leaves its platform. */
export const platform = /** @type {typeof usual} */ (
  typeof chicagoPlatform === "undefined" ? usual : chicagoPlatform
);
