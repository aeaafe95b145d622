// The worker's ends of the pages' sockets, each a message port. See frontend/alone/socket.js.

export class Sockets {
  /** @param {import("./python.js").Python} python */
  constructor(python) {
    this.python = python;
    /** The way to end each socket, and whose it is. @type {Map<() => void, string>} */
    this.pageOf = new Map();
  }

  /**
   * @param {string} page
   * @param {string} address
   * @param {string} language
   * @param {MessagePort} port
   */
  async open(page, address, language, port) {
    const running = await this.python.speaking(language).catch(() => null);
    if (!running) return port.postMessage({ type: "close", code: 1006, reason: "" });
    const socket = running.host.open_socket(
      address,
      [["accept-language", language]],
      (/** @type {string} */ data) => port.postMessage({ type: "message", data }),
      (/** @type {number} */ code, /** @type {string} */ reason) =>
        port.postMessage({ type: "close", code, reason }),
    );
    const end = () => {
      if (!this.pageOf.delete(end)) return;
      port.close();
      socket.hang_up();
      socket.destroy();
    };
    this.pageOf.set(end, page);
    port.onmessage = ({ data }) => (data === null ? end() : socket.hear(data));
    port.postMessage({ type: "open" });
  }

  /** Ends the sockets of pages that went without a word. @param {string[]} pages */
  keepOnly(pages) {
    for (const [end, page] of this.pageOf) if (!pages.includes(page)) end();
  }
}
