// The page's link to the service worker: it installs the worker, keeps it awake while the page is
// in sight, and notices when the browser has ended it. The worker's side of this is in
// packaging/static_site/worker/start-up.js.

import { platform } from "../core/platform.js";
import { showStatus } from "./notice.js";

/** @typedef {{share?: number, failure?: string, ready?: boolean, kept?: boolean}} Status */

const CALL_EVERY_MS = 5000;

/** It fires "ended" when the worker is gone, and with it every socket. */
export class WorkerLink extends EventTarget {
  #workers = navigator.serviceWorker;
  #controller = this.#workers.controller;
  /** The name of the lock that the worker holds for as long as it runs. */
  #life = "";
  #isReady = false;
  #isInstalling = false;
  /** While a new version takes over. The page is loaded anew once it has. */
  #isPaused = false;
  /** A second reload would break off the first. */
  #isReloading = false;
  /** @type {(() => void)[]} */
  #waiting = [];

  constructor() {
    super();
    const call = () => this.#call();
    this.#workers.onmessage = (message) => this.#hear(message);
    this.#workers.addEventListener("controllerchange", () => {
      this.#controller ??= this.#workers.controller;
      call();
    });
    // The browser may end the worker while the page is hidden, and tell it only later.
    document.addEventListener("visibilitychange", () => {
      this.#isReady = false;
    });
    platform.onDoubt(call);
    setInterval(call, CALL_EVERY_MS);
    if (!this.#controller) showStatus({ share: 0 });
    call();
  }

  /** Settles once Python runs and has a game's files. @returns {Promise<void>} */
  ready() {
    return new Promise((resolve) => (this.#isReady ? resolve() : this.#waiting.push(resolve)));
  }

  #call() {
    if (document.hidden || this.#isReloading) return;
    this.#isReloading = this.#workers.controller !== this.#controller;
    if (this.#isReloading) location.reload();
    else if (!this.#controller) this.#install();
    else if (!this.#isPaused) this.#controller.postMessage({ language: platform.language });
  }

  /** @param {MessageEvent<Status & {life: string, isTakingOver?: boolean}>} message */
  #hear({ data }) {
    if (data.isTakingOver) [this.#isPaused, this.#isReady] = [true, false];
    if (this.#isPaused) return;
    if (data.life !== this.#life) this.#follow(data.life);
    showStatus(data);
    if (!data.ready || document.hidden) return;
    this.#isReady = true;
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  /** A browser tells nobody that it has ended a worker, but it frees its lock. @param {string} life */
  #follow(life) {
    this.#noteEnd();
    this.#life = life;
    navigator.locks.request(life, () => {
      if (this.#life !== life) return;
      this.#noteEnd();
      if (this.#controller) this.#call();
    });
  }

  #noteEnd() {
    this.#life = "";
    this.#isReady = false;
    this.dispatchEvent(new Event("ended"));
  }

  async #install() {
    if (this.#isInstalling) return;
    this.#isInstalling = true;
    const failure = await install(this.#workers);
    if (failure) showStatus({ failure });
    this.#isInstalling = false;
  }
}

/** Gives the reason if the worker could not be installed. @param {ServiceWorkerContainer} workers */
async function install(workers) {
  let knowsModules = false;
  const options = {
    /** @returns {WorkerType} */
    get type() {
      knowsModules = true;
      return "module";
    },
  };
  try {
    const { active, installing } = await workers.register(`${platform.root}worker.js`, options);
    // A forced reload goes past a worker that is already there.
    if (active?.state === "activated" && !workers.controller) location.reload();
    if (!installing) return null;
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state === "redundant" ? "network" : null;
  } catch (error) {
    // Chromium says "not supported" when the user has forbidden a site to keep data.
    const { name } = /** @type {Error} */ (error);
    if (name === "SecurityError" || name === "NotSupportedError") return "storage";
    return knowsModules ? "network" : "browser";
  }
}
