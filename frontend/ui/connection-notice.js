// Tells people when a page is not in touch with the server, and what to try.

import { platform } from "../core/platform.js";
import { t } from "../core/words.js";

/**
 * Fills `notice`, which should have `role="status"`, and hides it while there is nothing to say.
 * @param {HTMLElement} notice
 * @param {import("../core/connection.js").ConnectionState} state
 */
export function showConnection(notice, state) {
  const words = {
    starting: "",
    live: "",
    connecting: t("Connecting…"),
    offline: t("Offline. Reconnecting…"),
    stuck: t(
      "Still connecting. Check that you are on the host's Wi-Fi, turn off any VPN or Private Relay, or try another browser.",
    ),
  }[state];
  // With no server, the only thing to wait for is that the game wakes.
  notice.textContent = words && platform.alone ? t("One moment") : words;
  notice.hidden = !words;
  notice.dataset.state = state;
}
