// A new version: looking for it, offering it, and changing to it.

import { platform } from "../core/platform.js";

/** Asks the host for a new version, and tells whether one is here or on its way. */
export async function isOutdated() {
  const site = await navigator.serviceWorker.ready;
  await site.update().catch(() => {});
  return Boolean(site.installing || site.waiting);
}

/** Shows templates/alone/update.html, where the page has it, while a new version waits. */
export async function offerUpdates() {
  const offer = document.getElementById("alone-update");
  const button = offer?.querySelector("button");
  if (!offer || !button) return;
  const site = await navigator.serviceWorker.ready;
  const follow = () => {
    offer.hidden = !site.waiting;
    site.installing?.addEventListener("statechange", follow);
  };
  site.addEventListener("updatefound", follow);
  follow();
  button.addEventListener("click", () => {
    button.disabled = true;
    site.waiting?.postMessage({ takeOver: true });
  });
  // A browser looks by itself only when a page is loaded, and a phone keeps one open for weeks.
  platform.onDoubt(() => document.hidden || isOutdated());
}
