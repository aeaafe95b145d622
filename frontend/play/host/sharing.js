// Sharing the host's role: a link, and its QR code, that make another device a host too.

import { siteUrl } from "../../core/api.js";
import { field, onPress, part } from "../elements.js";

/** @type {import("../types.js").View} */
export function sharingView({ session }) {
  /** @param {{token: string, url: string | null, qr: string | null}} invitation */
  function show({ token, url, qr }) {
    field("host-link").value = url ?? siteUrl(`${session.code}#host=${token}`);
    part("host-qr").hidden = !qr;
    if (qr) part("host-qr").setAttribute("src", `data:image/svg+xml,${encodeURIComponent(qr)}`);
    reveal(true);
    field("host-link").select();
  }

  /** @param {boolean} shown */
  function reveal(shown) {
    part("host-invitation").hidden = !shown;
    part("make-host-link").hidden = shown;
  }

  onPress("make-host-link", () => {
    part("sharing-problem").textContent = "";
    session.ask("pages", "/hosts", { method: "POST" }).then(show, (refusal) => {
      part("sharing-problem").textContent = refusal.message;
    });
  });
  // The host's screen may be on the projector, so the link is never shown unasked.
  part("sharing-dialog").addEventListener("close", () => reveal(false));

  return () => {};
}
