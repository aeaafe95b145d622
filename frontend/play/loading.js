// Scripts and styles that come after the page, for those who need them.

import { call } from "../core/api.js";
import { showConnection } from "../ui/connection-notice.js";
import { part } from "./elements.js";

const RETRY_MS = 3000;

/**
 * Gives a script's exports once it and its style sheet are here, or null if either was lost.
 * @template T
 * @param {string} name play.html has the style sheet's address in `data-NAME-styles`.
 * @param {Promise<T>} script
 */
export function fetchLater(name, script) {
  const link = document.createElement("link");
  link.rel = "stylesheet";
  link.href = String(part("table").dataset[`${name}Styles`]);
  const styles = new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = reject;
  });
  document.head.append(link);
  return Promise.all([script, styles]).then(
    ([exports]) => exports,
    () => null,
  );
}

/** A browser never asks again for a module that it failed to get, until the page is loaded anew. */
export function reloadWhenReachable() {
  showConnection(part("offline"), "offline");
  setTimeout(() => call("health").then(() => location.reload(), reloadWhenReachable), RETRY_MS);
}
