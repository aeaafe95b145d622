// How to join: the QR code, the address and the table's code.

import { call, siteUrl } from "../core/api.js";
import { t } from "../core/words.js";
import { find } from "../ui/find.js";
import { isolated } from "../ui/say.js";
import { write } from "./parts.js";

/** @import { Table } from "../core/table.js" */

/** The address that the host had chosen when the server was last asked. @type {string | null} */
let askedFor = null;
let reachable = true;

/**
 * @param {Table} table
 * @param {() => void} redraw Called when the address has come.
 */
export async function showInvitation({ code, settings: { locked, address } }, redraw) {
  write("#join", locked ? t("Table locked") : reachable ? t("Scan to join") : t("Table code"));
  if (address === askedFor) return;
  askedFor = address;
  const invitation = await call(`pages/${code}/invitation`).catch(doubtAddress);
  if (!invitation) return;
  const { site } = invitation;
  reachable = site !== null;
  find("#qr").hidden = !reachable;
  if (reachable) {
    const picture = siteUrl(`api/pages/${code}/qr.svg?for=${encodeURIComponent(site)}`);
    find("#qr").setAttribute("src", picture);
    write("#address", isolated(site.replace(/^http:\/\//, "")));
  } else {
    write("#address", t("Phones cannot reach this server"));
  }
  redraw();
}

/** Has the address asked for again, since the computer may have changed networks. */
export function doubtAddress() {
  askedFor = null;
}
