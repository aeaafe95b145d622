// Runs first on every page of the edition with no server, and points the page at the service
// worker in which our Python runs.

import { platform } from "../core/platform.js";
import { saveDownloadsHere } from "./downloads.js";
import { goToOwnLanguage } from "./first-language.js";
import { showFailure, showNoRoom, showProgress } from "./notice.js";
import { WorkerSocket } from "./socket.js";

const CALL_EVERY_MS = 5000;

Object.assign(self, { chicagoPlatform: platform });

const isFromWorker = "serviceWorker" in navigator && navigator.serviceWorker.controller;
if (isFromWorker || !goToOwnLanguage()) startIfAble();

function startIfAble() {
  if (!isSecureContext) showFailure("insecure");
  else if (!canRunPython()) showFailure("browser");
  else start().catch((error) => showFailure(isBlocked(error) ? "storage" : "network"));
}

/** Chromium says "not supported" when the user has forbidden a site to keep data. */
function isBlocked(/** @type {any} */ error) {
  return error.name === "SecurityError" || error.name === "NotSupportedError";
}

function canRunPython() {
  return ["WebAssembly", "DecompressionStream", "ServiceWorker"].every((name) => name in self);
}

async function start() {
  const workers = navigator.serviceWorker;
  const controlled = new Promise((resolve) => {
    if (workers.controller) resolve(null);
    else workers.addEventListener("controllerchange", resolve);
  });
  const running = new Promise((resolve) => {
    workers.onmessage = ({ data }) => {
      if (data.noRoom) showNoRoom();
      else showProgress(data);
      if (data.ready) resolve(null);
    };
  });
  platform.ready = () => Promise.all([controlled, running]);
  platform.openSocket = (url) => /** @type {any} */ (new WorkerSocket(url));
  holdLinksUntil(controlled);
  saveDownloadsHere();
  if (document.body.classList.contains("loading")) platform.ready().then(() => location.reload());
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage.persist();

  if (!workers.controller) await register(workers);
  const call = () => document.hidden || (workers.controller && workers.controller.postMessage({}));
  await controlled;
  call();
  setInterval(call, CALL_EVERY_MS);
  document.addEventListener("visibilitychange", call);
}

/** @param {ServiceWorkerContainer} workers */
async function register(workers) {
  let knowsModules = false;
  const options = {
    /** @returns {WorkerType} */
    get type() {
      knowsModules = true;
      return "module";
    },
  };
  showProgress({ share: 0 });
  try {
    const { active } = await workers.register(`${platform.root}worker.js`, options);
    // A forced reload goes past a worker that is already there.
    if (active && active.state === "activated" && !workers.controller) location.reload();
  } catch (error) {
    if (knowsModules || isBlocked(error)) throw error;
    showFailure("browser");
  }
}

/** Until the worker has the page, the host would answer that our other pages do not exist. */
function holdLinksUntil(/** @type {Promise<unknown>} */ controlled) {
  const hold = (/** @type {MouseEvent} */ click) => {
    const link = click.target instanceof Element && click.target.closest("a");
    if (!link || !link.href.startsWith(platform.root)) return;
    click.preventDefault();
    controlled.then(() => location.assign(link.href));
  };
  document.addEventListener("click", hold);
  controlled.then(() => document.removeEventListener("click", hold));
}
