// How phones and the TV get in: the QR code and the address.

import { siteUrl } from "../../core/api.js";
import { field, part } from "../elements.js";
import { offerPassingOn } from "./passing-on.js";

/** @import { Table } from "../../core/table.js" */

/** @type {import("../types.js").View} */
export function invitationView({ session }) {
  /** @type {{table: Table, address: string | undefined} | null} */
  let askedFor = null;
  const passOn = offerPassingOn(session.code);

  // Asked again after each reconnection, since the computer may have changed networks.
  async function load(/** @type {Table} */ table) {
    const address = table.desk?.address;
    if (askedFor?.table === table && askedFor.address === address) return;
    askedFor = { table, address };
    await session.ask("pages", "/invitation").then(show, () => null);
  }

  /** @param {{site: string | null, addresses: string[], public: boolean}} invitation */
  function show({ site, addresses, public: isPublic }) {
    for (const id of ["reachable", "passing-on", "tv-steps"]) part(id).hidden = !site;
    // The help is about the host's own Wi-Fi and firewall.
    part("phone-help").hidden = !site || isPublic;
    for (const id of ["unreachable", "tv-unreachable"]) part(id).hidden = Boolean(site);
    part("address-choice").hidden = !session.isHost || addresses.length < 2;
    if (!site) return;
    passOn(`${site}/${session.code}`);
    const { hostname } = new URL(site);
    part("qr").setAttribute("src", siteUrl(`api/pages/${session.code}/qr.svg?for=${hostname}`));
    for (const id of ["site-address", "tv-address"])
      part(id).textContent = site.replace("http://", "");
    part("addresses").replaceChildren(
      ...addresses.map((each) => new Option(each, each, false, each === hostname)),
    );
  }

  part("addresses").addEventListener("change", () => {
    session.act({ type: "configure", address: field("addresses").value });
  });
  const openers = "[data-opens=invite-dialog], [data-opens=tv-dialog]";
  for (const opener of document.querySelectorAll(openers))
    opener.addEventListener("click", () => load(session.table));

  return (table) => {
    const inLobby = session.isHost && table.status === "lobby";
    const home = part(inLobby ? "lobby-invitation" : "dialog-invitation");
    if (part("invitation").parentElement !== home) home.append(part("invitation"));
    part("invite").hidden = inLobby;
    if (inLobby || part("invite-dialog").hasAttribute("open")) load(table);
  };
}
