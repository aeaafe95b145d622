// As much of a WebSocket as core/connection.js uses, over a message port to the service worker.

export class WorkerSocket {
  /**
   * @param {string} url
   * @param {import("./worker-link.js").WorkerLink} worker
   */
  constructor(url, worker) {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    /** @type {((event: any) => void) | null} */
    this.onopen = null;
    /** @type {((event: any) => void) | null} */
    this.onmessage = null;
    /** @type {((event: any) => void) | null} */
    this.onclose = null;
    port1.onmessage = ({ data }) => this.receive(data);
    this.closing = new AbortController();
    worker.ready().then(() => {
      const end = () => this.receive({ type: "close" });
      worker.addEventListener("ended", end, { signal: this.closing.signal });
      navigator.serviceWorker.controller?.postMessage({ socket: url }, [port2]);
    });
  }

  /** @param {string} text */
  send(text) {
    this.port.postMessage(text);
  }

  close() {
    this.closing.abort();
    this.port.postMessage(null);
  }

  /** @private @param {{type: "open" | "message" | "close"}} event */
  receive(event) {
    if (event.type === "close") this.close();
    this[`on${event.type}`]?.(event);
  }
}
