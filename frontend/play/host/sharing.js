// Sharing the host's role: a link, and its QR code, that make another device a host too.

import { siteUrl } from "../../core/api.js";
import { find, onPress } from "../../ui/find.js";

/** @type {import("../types.js").View} */
export function sharingView({ session }) {
  /** @param {{token: string, url: string | null, qr: string | null}} invitation */
  function show({ token, url, qr }) {
    find("#host-link", HTMLInputElement).value = url ?? siteUrl(`${session.code}#host=${token}`);
    find("#host-qr").hidden = !qr;
    if (qr) find("#host-qr").setAttribute("src", `data:image/svg+xml,${encodeURIComponent(qr)}`);
    reveal(true);
    find("#host-link", HTMLInputElement).select();
  }

  /** @param {boolean} shown */
  function reveal(shown) {
    find("#host-invitation").hidden = !shown;
    find("#make-host-link").hidden = shown;
  }

  onPress("#make-host-link", () => {
    find("#sharing-problem").textContent = "";
    session.ask("pages", "/hosts", { method: "POST" }).then(show, (refusal) => {
      find("#sharing-problem").textContent = refusal.message;
    });
  });
  // The host's screen may be on the projector, so the link is never shown unasked.
  find("#sharing-dialog").addEventListener("close", () => reveal(false));
}
