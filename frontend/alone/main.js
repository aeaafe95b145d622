// Runs first on every page of the edition with no server, and points the page at the service
// worker in which our Python runs.

import { platform } from "../core/platform.js";
import { saveDownloadsHere } from "./downloads.js";
import { offerGamesFile } from "./games-file.js";
import { explainMissingLanguage, goToOwnLanguage } from "./language.js";
import { showStatus, tellIPhonesOfTheIcon } from "./notice.js";
import { WorkerSocket } from "./socket.js";
import { offerUpdates } from "./updates.js";
import { WorkerLink } from "./worker-link.js";

const NEEDED = ["WebAssembly", "DecompressionStream", "ServiceWorker", "LockManager"];

platform.alone = true;
Object.assign(self, { chicagoPlatform: platform });

const isFromWorker = Boolean(navigator.serviceWorker?.controller);
if (isFromWorker || !goToOwnLanguage()) {
  if (!isSecureContext) showStatus({ failure: "insecure" });
  else if (!NEEDED.every((name) => name in self)) showStatus({ failure: "browser" });
  else start();
}

function start() {
  const worker = new WorkerLink();
  platform.ready = () => worker.ready();
  platform.isResting = () => document.hidden;
  platform.openSocket = (url) => /** @type {any} */ (new WorkerSocket(url, worker));
  saveDownloadsHere();
  offerUpdates();
  offerGamesFile();
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage.persist();
  else tellIPhonesOfTheIcon();
  if (document.body.classList.contains("loading")) worker.ready().then(() => location.reload());
  else if (isFromWorker) explainMissingLanguage();
  else holdLinks();
}

/** Until the worker has the page, the host would answer that our other pages do not exist. */
function holdLinks() {
  const workers = navigator.serviceWorker;
  document.addEventListener("click", (click) => {
    const link = click.target instanceof Element && click.target.closest("a");
    if (workers.controller || click.defaultPrevented || !link) return;
    if (!link.href.startsWith(platform.root)) return;
    click.preventDefault();
    workers.addEventListener("controllerchange", () => location.assign(link.href));
  });
}
