// How phones and the TV get in: the QR code and the address.

import { siteUrl } from "../../core/api.js";
import { find } from "../../ui/find.js";
import { offerPassingOn } from "./passing-on.js";

/** @import { Table } from "../../core/table.js" */

/** @type {import("../types.js").View} */
export function invitationView({ session }) {
  /** @type {{table: Table, address: string | undefined} | null} */
  let askedFor = null;
  const passOn = offerPassingOn(session.code);

  // Asked again after each reconnection, since the computer may have changed networks.
  async function load(/** @type {Table} */ table) {
    const address = table.settings.address;
    if (askedFor?.table === table && askedFor.address === address) return;
    askedFor = { table, address };
    await session.ask("pages", "/invitation").then(show, () => null);
  }

  /** @param {{site: string | null, addresses: string[], public: boolean, stranded: boolean}} _ */
  function show({ site, addresses, public: isPublic, stranded }) {
    for (const id of ["#reachable", "#passing-on", "#tv-steps"]) find(id).hidden = !site;
    // The help is about the host's own Wi-Fi and firewall.
    find("#phone-help").hidden = !site || isPublic;
    find("#stranded").hidden = !stranded;
    find("#unreachable").hidden = Boolean(site) || stranded;
    find("#address-choice").hidden = !session.isHost || addresses.length < 2;
    if (!site) return;
    passOn(`${site}/${session.code}`);
    const { hostname } = new URL(site);
    find("#qr").setAttribute("src", siteUrl(`api/pages/${session.code}/qr.svg?for=${hostname}`));
    for (const id of ["#site-address", "#tv-address"])
      find(id).textContent = site.replace("http://", "");
    find("#addresses").replaceChildren(
      ...addresses.map((each) => new Option(each, each, false, each === hostname)),
    );
  }

  find("#addresses").addEventListener("change", () => {
    session.act({ type: "configure", address: find("#addresses", HTMLSelectElement).value });
  });
  const openers = "[data-opens=invite-dialog], [data-opens=tv-dialog]";
  for (const opener of document.querySelectorAll(openers))
    opener.addEventListener("click", () => load(session.table));

  return (table) => {
    const expectsPhones = table.settings.occasion !== "device";
    const inLobby = session.isHost && table.status === "lobby" && expectsPhones;
    const home = find(inLobby ? "#lobby-invitation" : "#dialog-invitation");
    if (find("#invitation").parentElement !== home) home.append(find("#invitation"));
    find("#invite").hidden = inLobby;
    if (inLobby || find("#invite-dialog").hasAttribute("open")) load(table);
  };
}
