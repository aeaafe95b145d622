// The link, and its QR code, with which one phone takes all of a team's seats.

import { siteUrl } from "../../core/api.js";
import { t } from "../../core/words.js";
import { openDialog } from "../../ui/dialogs.js";
import { put } from "../../ui/drawing.js";
import { find, onPress } from "../../ui/find.js";
import { say } from "../../ui/say.js";

/** @import { Table } from "../../core/table.js" */
/** @import { teamsOf } from "./teams.js" */

/** @param {import("../../play/session.js").Session} session */
export function handingOver(session) {
  let onOffer = { colour: -1, team: "" };

  /** @param {number} colour @param {string} team @param {boolean} renew Ends its earlier links. */
  function offer(colour, team, renew = false) {
    /** @param {{token: string, url: string | null, qr: string | null}} link */
    function show({ token, url, qr }) {
      onOffer = { colour, team };
      put(find("#team-phone-dialog-title"), say("Hand {team} to one phone", { team }));
      find("#team-link", HTMLInputElement).value = url ?? siteUrl(`${session.code}#team=${token}`);
      find("#team-qr").hidden = !qr;
      if (qr) find("#team-qr").setAttribute("src", `data:image/svg+xml,${encodeURIComponent(qr)}`);
      put(find("#team-taken"), "");
      openDialog("team-phone-dialog");
    }
    session.ask("pages", "/team-links", { body: { team, renew } }).then(show, (refusal) => {
      find("#team-problem").textContent = refusal.message;
    });
  }

  /** @param {Table} table @param {ReturnType<typeof teamsOf>} teams */
  function draw({ status, order }, teams) {
    const people = teams
      .find(({ colour }) => colour === onOffer.colour)
      ?.players.filter((row) => !row.bot);
    const taken = people?.length && people.every((row) => row.phone);
    put(find("#team-taken"), taken ? t("Everyone in this team is on a phone.") : "");
    find("#team-order-tip").hidden = status !== "lobby" || order === "together";
  }

  onPress("#renew-team-link", () => offer(onOffer.colour, onOffer.team, true));
  onPress("#teams-together", () => session.act({ type: "order", order: "together" }));
  return { offer, draw };
}
